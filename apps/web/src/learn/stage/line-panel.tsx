import { useMemo } from 'react';
import { useDebugger, useTimeline } from '../../debugger/context.ts';
import { lineOf } from '../../log/log-rows.ts';
import { textOfStep } from '../../log/text-of-step.ts';
import { useLines } from '../../log/use-lines.ts';
import { Panel } from '../../ui/panel.tsx';
import { visible } from '../../ui/visible.ts';

const HEADER = /^([IWEF])\d{4} [^\]]{1,120}\] /;
const MOST_SHOWN = 900;

/** The log line at the cursor, whole. */
export function LinePanel() {
  const timeline = useTimeline();
  const step = useDebugger((state) => Math.max(0, state.step));
  const lines = useMemo(() => [lineOf(timeline, step)] as const, [timeline, step]);
  const text = textOfStep(timeline, step, useLines(lines)(lines[0])) ?? '';
  const [header = '', level] = HEADER.exec(text) ?? [];
  const writer = timeline.event(step).reporter === 'controller' ? "The controller's line" : 'The log line';
  return (
    <Panel part="line" title={writer} tools={<span className="clip muted">{timeline.step(step).title}</span>}>
      <code data-level={level}>
        <span className="muted">{header}</span>
        {visible(text.slice(header.length, MOST_SHOWN))}
        {text.length > MOST_SHOWN && '…'}
      </code>
    </Panel>
  );
}
