import { clsx } from 'clsx';
import type { ReactNode } from 'react';

export interface Series {
  readonly name: string;
  /** In order of x. */
  readonly points: readonly (readonly [x: number, y: number])[];
  readonly dashed?: boolean;
}

interface LineChartProps {
  readonly label: string;
  readonly series: readonly Series[];
  readonly formatX: (x: number) => string;
  readonly formatY: (y: number) => string;
  /** Each value holds until the next, as a price does. */
  readonly stepped?: boolean;
  readonly className?: string;
}

const COLOURS = ['var(--color-brand)', '#e0568b', '#1aa3a3', '#e07b2a', '#8f6bf0', '#5f9e2f', '#3d95e8', '#8590a8'];

function rangeOf(values: readonly number[]): { low: number; high: number; percent: (value: number) => number } {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  return { low, high, percent: (value) => (high === low ? 50 : ((value - low) / (high - low)) * 100) };
}

/** Lines stretch with the box while the labels, which are HTML, keep their size. */
export function LineChart({ label, series, formatX, formatY, stepped, className }: LineChartProps): ReactNode {
  const points = series.flatMap((each) => each.points);
  if (points.length === 0) return null;
  const x = rangeOf(points.map((point) => point[0]));
  const y = rangeOf(points.map((point) => point[1]));
  const pathOf = (line: Series) =>
    line.points
      .map(([atX, atY], index) => {
        const [left, top] = [x.percent(atX), 100 - y.percent(atY)];
        if (index === 0) return `M${left} ${top}h0`;
        return stepped ? `H${left}V${top}` : `L${left} ${top}`;
      })
      .join('');

  return (
    <figure className={clsx('grid grid-cols-[auto_1fr] gap-x-2 gap-y-2 text-muted text-xs', className)}>
      <div className="-my-2 flex flex-col justify-between text-right">
        <span>{y.high > y.low && formatY(y.high)}</span>
        <span>{formatY((y.low + y.high) / 2)}</span>
        <span>{y.high > y.low && formatY(y.low)}</span>
      </div>
      <svg
        role="img"
        aria-label={label}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        fill="none"
        className="h-44 w-full overflow-visible *:[vector-effect:non-scaling-stroke]"
      >
        <path d="M0 0h100M0 50h100M0 100h100" className="stroke-line" />
        {y.low < 0 && y.high > 0 && <path d={`M0 ${100 - y.percent(0)}h100`} className="stroke-edge" />}
        {series.map((line, index) => (
          <path
            key={line.name}
            d={pathOf(line)}
            stroke={COLOURS[index % COLOURS.length]}
            strokeWidth={line.points.length === 1 ? 8 : 2.25}
            strokeDasharray={line.dashed ? '5 6' : undefined}
            strokeLinecap="round"
            strokeLinejoin="round"
          />
        ))}
      </svg>
      <div className="col-start-2 flex justify-between">
        <span>{formatX(x.low)}</span>
        <span>{x.high > x.low && formatX(x.high)}</span>
      </div>
      <figcaption className="col-span-2 flex flex-wrap justify-center gap-x-4 gap-y-1">
        {series.map((line, index) => (
          <span key={line.name} className="flex items-center gap-1.5">
            <span
              className={clsx('w-4 border-t-[3px]', line.dashed && 'border-dotted')}
              style={{ borderColor: COLOURS[index % COLOURS.length] }}
            />
            {line.name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
