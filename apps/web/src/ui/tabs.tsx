import type { KeyboardEvent, ReactNode } from 'react';

interface TabsProps<Key extends string> {
  /** Shared with the `TabPanel`; take it from `useId`. */
  readonly id: string;
  readonly label: string;
  readonly tabs: readonly { readonly key: Key; readonly title: string }[];
  readonly current: Key;
  readonly onChange: (key: Key) => void;
}

const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Key extends string>({ id, label, tabs, current, onChange }: TabsProps<Key>) {
  const onKeyDown = (event: KeyboardEvent) => {
    const move = MOVES[event.key];
    const next = move && tabs.at((tabs.findIndex((tab) => tab.key === current) + move) % tabs.length);
    if (!next) return;
    event.preventDefault();
    onChange(next.key);
    document.getElementById(`${id}-${next.key}`)?.focus();
  };
  return (
    <div className="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map(({ key, title }) => (
        <button
          key={key}
          id={`${id}-${key}`}
          type="button"
          role="tab"
          aria-selected={key === current}
          aria-controls={id}
          tabIndex={key === current ? 0 : -1}
          // A click leaves the focus, and so the arrow keys, where they were.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChange(key)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}

interface TabPanelProps {
  readonly id: string;
  readonly current: string;
  readonly className?: string;
  readonly children: ReactNode;
}

export function TabPanel({ id, current, className, children }: TabPanelProps) {
  return (
    <div id={id} role="tabpanel" aria-labelledby={`${id}-${current}`} className={className}>
      {children}
    </div>
  );
}
