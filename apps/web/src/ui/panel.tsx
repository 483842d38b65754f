import type { ReactNode } from 'react';

interface PanelProps {
  /** Its `data-part`, by which a page can point at it. */
  readonly part: string;
  readonly title: string;
  /** Shown after the title. */
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

export function Panel({ part, title, tools, children }: PanelProps) {
  return (
    <section className={`panel ${part}`} data-part={part} aria-label={title}>
      <header className="panel-header">
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

/** Content that may overflow, and that the keyboard can then scroll. */
export function Scroll({ className = '', children }: { readonly className?: string; readonly children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives no focus to a scrolling box by itself.
    <div className={`scroll ${className}`} tabIndex={0}>
      {children}
    </div>
  );
}

export function Empty({ children }: { readonly children: ReactNode }) {
  return <p className="empty">{children}</p>;
}
