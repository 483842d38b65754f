import { drag } from './drag.ts';

interface SplitterProps {
  readonly label: string;
  /** Which way the bar moves. */
  readonly axis: 'x' | 'y';
  /** The share, in percent, of the parent that lies before the bar. */
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

const KEYS = { x: ['ArrowLeft', 'ArrowRight'], y: ['ArrowUp', 'ArrowDown'] };

export function Splitter({ label, axis, value, min, max, onChange }: SplitterProps) {
  const set = (next: number) => onChange(Math.max(min, Math.min(next, max)));
  return (
    <hr
      className={`splitter splitter-${axis}`}
      tabIndex={0}
      aria-label={label}
      aria-orientation={axis === 'x' ? 'vertical' : 'horizontal'}
      aria-valuenow={Math.round(value)}
      aria-valuemin={min}
      aria-valuemax={max}
      onKeyDown={(event) => {
        const way = KEYS[axis].indexOf(event.key);
        if (way < 0) return;
        event.preventDefault();
        set(value + (way === 0 ? -4 : 4));
      }}
      onPointerDown={(event) => {
        const whole = event.currentTarget.parentElement?.[axis === 'x' ? 'clientWidth' : 'clientHeight'] ?? 1;
        drag(event, { move: (by) => set(value + (100 * by[axis]) / whole) });
      }}
    />
  );
}
