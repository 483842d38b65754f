import type { ReactNode } from 'react';
import './stage.css';

/** The line above the panels, which says what they show. */
export function StageBar({ label, real = false, children }: StageBarProps) {
  return (
    <div className="stage-bar">
      <b className="clip">{label}</b>
      <span className="tag">{real ? 'real log' : 'simulated'}</span>
      {children}
    </div>
  );
}

interface StageBarProps {
  readonly label: string;
  readonly real?: boolean;
  readonly children?: ReactNode;
}
