import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { colourOf, wheel } from '#rules/games/roulette/game.ts';
import { coast } from '../../parts/coast.ts';

export const SPIN_MS = 6000;
export const pocketColours = { red: '#b8182c', black: '#14161d', green: '#0a7a45' };

const POCKET_DEGREES = 360 / wheel.length;
const HALF_WIDTH = Math.tan(Math.PI / wheel.length);

const band = (outer: number, inner: number): string =>
  `M${-outer * HALF_WIDTH} ${-outer}H${outer * HALF_WIDTH}L${inner * HALF_WIDTH} ${-inner}H${-inner * HALF_WIDTH}z`;

/** It comes to rest with `pocket` at the top and the ball in it. */
export function Wheel({
  pocket,
  isSpinning,
  className,
}: {
  pocket: number | undefined;
  isSpinning: boolean;
  className?: string;
}): ReactNode {
  const moving = clsx(isSpinning && 'coasting');
  return (
    <svg viewBox="-100 -100 200 200" aria-hidden="true" className={clsx('drop-shadow-[0_10px_14px_#000b]', className)}>
      <defs>
        <radialGradient id="wheel-wood">
          <stop offset=".72" stopColor="#2b1408" />
          <stop offset=".88" stopColor="#9a5a2a" />
          <stop offset=".9" stopColor="#3a1b0b" />
          <stop offset=".95" stopColor="#7a401b" />
          <stop offset="1" stopColor="#2b1408" />
        </radialGradient>
        <radialGradient id="wheel-cone">
          <stop stopColor="#c98a45" />
          <stop offset="1" stopColor="#57290f" />
        </radialGradient>
        <linearGradient id="wheel-brass" x2="1" y2="1">
          <stop stopColor="#fff3c4" />
          <stop offset="1" stopColor="#b9822a" />
        </linearGradient>
      </defs>
      <circle r="99" fill="url(#wheel-wood)" stroke="#c9a04a" strokeWidth="1.5" />
      {[22, 67, 112, 157, 202, 247, 292, 337].map((turn) => (
        <path key={turn} d="m0-86 1.8 3.5L0-79l-1.8-3.5z" fill="#e9c877" transform={`rotate(${turn})`} />
      ))}
      <g className={moving} style={coast('rotate(-760deg)', SPIN_MS)}>
        <g transform={`rotate(${-wheel.indexOf(pocket ?? 0) * POCKET_DEGREES})`}>
          {wheel.map((number, place) => (
            <g key={number} transform={`rotate(${place * POCKET_DEGREES})`} stroke="#d9b45f" strokeWidth=".6">
              <path d={band(76, 47)} fill={pocketColours[colourOf(number)]} />
              <path d={band(61, 47)} fill="#0005" />
              <text y="-65.5" textAnchor="middle" fontSize="8" fontWeight="700" fill="#fff" stroke="none">
                {number}
              </text>
            </g>
          ))}
          <circle r="47" fill="url(#wheel-cone)" stroke="#e9c877" strokeWidth="1.2" />
          {[0, 90, 180, 270].map((turn) => (
            <g key={turn} transform={`rotate(${turn})`} fill="url(#wheel-brass)">
              <path d="M0 0 33 33" stroke="#0004" strokeWidth=".6" />
              <path d="M-3 0-1.3-27h2.6L3 0z" />
              <circle cy="-28" r="3.8" />
            </g>
          ))}
          <circle r="11" fill="url(#wheel-brass)" stroke="#7a5716" strokeWidth=".6" />
          <circle r="5" fill="#fff3c4" stroke="#b9822a" />
        </g>
        {pocket !== undefined && (
          <g className={moving} style={coast('rotate(2500deg)', SPIN_MS * 0.82)}>
            <g className={moving} style={coast('translateY(-33px)', SPIN_MS * 0.78, 'cubic-bezier(.95,0,.8,1.25)')}>
              <circle cy="-54" r="4" fill="#fff" stroke="#0006" strokeWidth=".6" />
            </g>
          </g>
        )}
      </g>
    </svg>
  );
}
