import type { ReactNode } from 'react';
import type { TwoSidedType } from '#rules/sport/game-types.ts';

/** A playing area, drawn in a box of 320 by 170 with the home side on the left. */
interface Ground {
  readonly surround: string;
  readonly ball: string;
  readonly art: ReactNode;
}

/** The left half, and its mirror image. */
const Halves = ({ children }: { children: ReactNode }): ReactNode => (
  <>
    {children}
    <g transform="matrix(-1 0 0 1 320 0)">{children}</g>
  </>
);

const Floor = ({ fill }: { fill: string }): ReactNode => <path d="M20 20h280v130H20z" fill={fill} />;
const net = <path d="M160 12v146" strokeWidth="3" strokeDasharray="1.5 1" />;

const pitch: Ground = {
  surround: '#14582f',
  ball: '#fff',
  art: (
    <>
      <Floor fill="#1f7a41" />
      <path d="M20 85h280" stroke="#fff" strokeOpacity=".06" strokeWidth="130" strokeDasharray="20" />
      <circle cx="160" cy="85" r="22" />
      <Halves>
        <path d="M160 20v130M20 48h44v74H20M20 68h16v34H20M20 74h-7v22h7M64 69a22 22 0 0 1 0 32M26 20a6 6 0 0 1-6 6M20 144a6 6 0 0 1 6 6M49 85h2" />
      </Halves>
    </>
  ),
};

const netCourt = (surround: string, floor: string, ball: string, lines: string): Ground => ({
  surround,
  ball,
  art: (
    <>
      <Floor fill={floor} />
      <Halves>
        <path d={lines} />
      </Halves>
      {net}
    </>
  ),
});

export const grounds: Record<TwoSidedType, Ground> = {
  FT: pitch,
  VF: { ...pitch, surround: '#1b2560' },
  BK: {
    surround: '#3a2414',
    ball: '#ff8a2b',
    art: (
      <>
        <Floor fill="#b9793d" />
        <path d="M160 20v130" stroke="#000" strokeOpacity=".06" strokeWidth="280" strokeDasharray="5" />
        <circle cx="160" cy="85" r="18" fill="#24407f" />
        <Halves>
          <path d="M20 65h54v40H20z" fill="#24407f" />
          <path d="M160 20v130M20 29h26a57 57 0 0 1 0 112H20M74 68a17 17 0 0 1 0 34M29 76v18" />
          <circle cx="35" cy="85" r="5" stroke="#ff8a2b" />
        </Halves>
      </>
    ),
  },
  TN: netCourt('#23604a', '#27569f', '#e4f54b', 'M20 36h140M20 134h140M85 36v98M85 85h75M20 85h4'),
  VB: netCourt('#14607a', '#cf6f32', '#ffe45c', 'M113 20v130'),
  TT: netCourt('#4a1d2b', '#1b4796', '#fff', 'M20 85h140'),
  OP: netCourt('#123f38', '#1c7d62', '#fff', 'M20 30h140M20 140h140M36 20v130M118 20v130M20 85h98'),
  BS: {
    surround: '#1b6a39',
    ball: '#fff',
    art: (
      <>
        <path d="M160 164 76 86a92 80 0 0 1 168 0z" fill="#a9713f" stroke="none" />
        <path d="m160 140-40-38 40-38 40 38z" fill="#238047" stroke="none" />
        <path d="M10 10l150 142L310 10M108 102l52-50 52 50" />
        <circle cx="160" cy="103" r="8" fill="#a9713f" stroke="none" />
        <path d="M156 148h8v4l-4 4-4-4z" fill="#fff" />
      </>
    ),
  },
  SK: {
    surround: '#4a2a17',
    ball: '#fff',
    art: (
      <>
        <path d="M20 20h280v130H20z" fill="#12803c" stroke="#0a5226" strokeWidth="7" />
        <path d="M78 24v122M78 63a22 22 0 0 0 0 44" strokeOpacity=".4" />
        <g strokeLinecap="round" strokeWidth="6.5" strokeOpacity="1">
          <path d="M21 21h0m139-3h0m139 3h0M21 149h0m139 3h0m139-3h0" stroke="#0a0a0a" strokeWidth="13" />
          <path d="M236 85h0m6-3.5h0m0 7h0m6-10.5h0m0 7h0m0 7h0m-34-42h0m50 66h0m-70 12h0" stroke="#e02330" />
          {[
            ['M78 107h0', '#f6d32d'],
            ['M78 63h0', '#083f1d'],
            ['M78 85h0', '#8a5322'],
            ['M160 85h0', '#2458e0'],
            ['M228 85h0', '#ff9ec0'],
            ['M276 85h0', '#111'],
          ].map(([spot, colour]) => (
            <path key={spot} d={spot} stroke={colour} />
          ))}
        </g>
      </>
    ),
  },
  DJ: {
    surround: '#0b1022',
    ball: '#7df9ff',
    art: (
      <>
        <path d="M20 20h280v130H20z" fill="#16233f" strokeOpacity=".2" />
        <path
          d="M44 85 90 36h140l46 49-46 49H90zm0 0h232"
          stroke="#31446f"
          strokeWidth="13"
          strokeLinejoin="round"
          strokeOpacity="1"
        />
        <path d="M160 20c-22 40 22 90 0 130" stroke="#2c8fd6" strokeWidth="10" strokeOpacity=".35" />
        <Halves>
          <path d="M96 54h30v16H86zM86 100h40v16H96z" fill="#1d4a44" stroke="none" />
          <path
            d="m44 71 12 7v14l-12 7-12-7V78zM110 31l5 5-5 5-5-5zM110 80l5 5-5 5-5-5zM110 129l5 5-5 5-5-5z"
            fill="#6b4de6"
          />
        </Halves>
      </>
    ),
  },
};
