import type { ComponentProps, ReactNode } from 'react';

interface ChipProps extends ComponentProps<'svg'> {
  readonly colour?: string;
  /** The colour of the rim's spots and of the mark. */
  readonly trim?: string;
  /** A denomination. Without one, the centre is the square hole of an old cash coin. */
  readonly label?: string;
}

/** The casino chip that Chouma is named for. */
export function Chip({ colour = '#2f4bd0', trim = '#f2c35b', label, ...svg }: ChipProps): ReactNode {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true" {...svg}>
      <circle cx="32" cy="32" r="31" fill={colour} />
      <g fill="none" stroke={trim}>
        <circle cx="32" cy="32" r="27" strokeWidth="8" pathLength="16" strokeDasharray=".8 1.2" strokeDashoffset=".4" />
        <circle cx="32" cy="32" r="19" strokeWidth="1.5" fill="#0004" />
        {label === undefined && <path d="m32 21.5 10.5 10.5L32 42.5 21.5 32z" strokeWidth="4" strokeLinejoin="round" />}
      </g>
      {label !== undefined && (
        <text
          x="32"
          y="32"
          dy=".36em"
          textAnchor="middle"
          fontWeight="800"
          fontSize={label.length > 2 ? 13 : 18}
          fill={trim}
        >
          {label}
        </text>
      )}
    </svg>
  );
}

export const Spinner = ({ className = 'size-8' }: { className?: string }): ReactNode => (
  <Chip className={`animate-spin ${className}`} />
);
