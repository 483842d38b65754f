import type { ReactNode } from 'react';

/** A sentence whose `backticks` are shown as code. Everything else stays text. */
export function Prose({ children }: { readonly children: string }) {
  const parts: ReactNode[] = [];
  let end = 0;
  for (const match of children.matchAll(/`([^`]+)`/g)) {
    parts.push(
      children.slice(end, match.index),
      <code key={match.index} className="inline-code">
        {match[1]}
      </code>,
    );
    end = match.index + match[0].length;
  }
  return (
    <>
      {parts}
      {children.slice(end)}
    </>
  );
}
