import { type Finding, formatDuration, type Timeline } from '@mountscope/core';
import { findingSpan, isTimed, lengthOf } from '../debugger/span.ts';
import { LANE_HEIGHT } from './lanes.ts';
import { caption, captionWidth, type Scene, stroke } from './scene.ts';

const MIDDLE = LANE_HEIGHT / 2;
const BADGE = 6.5;

/** What a finding's bracket measures. */
export function bracketCaption(timeline: Timeline, finding: Finding): string {
  const length = lengthOf(findingSpan(timeline, finding));
  const took = isTimed(timeline) && length > 0 ? formatDuration(length) : null;
  const ended = finding.resolvedStep !== null;
  if (finding.code === 'wait-for-unmount-early') {
    if (ended) return took ? `really torn down ${took} later` : 'really torn down later';
    return `still not torn down when the log ends${took ? `, ${took} later` : ''}`;
  }
  if (ended) return took ? `cleared after ${took}` : 'cleared';
  return finding.severity === 'error' ? `still going on when the log ends${took ? `, after ${took}` : ''}` : '';
}

/** The kubelet's claim: a flag on the pod's lane, on a pole that stands on the bracket. */
function paintFlag(scene: Scene, finding: Finding, x: number, y: number, podY: number): void {
  const { pen, palette } = scene;
  const text = finding.basis === 'logged' ? 'kubelet: all volumes are unmounted' : 'kubelet goes on (inferred)';
  const width = captionWidth(pen, text) + 10;
  stroke(scene, palette[finding.severity], `M${x} ${podY + 2}V${y + MIDDLE}`, 2);
  pen.fillStyle = palette[finding.severity];
  pen.fill(new Path2D(`M${x} ${podY + 2}h${width}l-5 8l5 8H${x}Z`));
  pen.fillStyle = palette.background;
  pen.fillText(text, x + 5, podY + 10.5);
}

/** The numbers of the lines that prove it. Lines from nearly one moment stand side by side. */
function paintProofs(scene: Scene, finding: Finding, y: number): number[] {
  const { pen, palette, timeline, scale } = scene;
  const places: number[] = [];
  pen.save();
  pen.font = `600 9.5px ${palette.font}`;
  pen.textAlign = 'center';
  finding.evidence.forEach(({ step }, index) => {
    const at = step === null ? -1 : scale.x(timeline.time(step));
    if (at < 0 || at > scale.width) return;
    const x = places.reduce(
      (free, taken) => (Math.abs(free - taken) < 2 * BADGE + 1 ? taken + 2 * BADGE + 1 : free),
      at,
    );
    places.push(x);
    pen.fillStyle = palette[finding.severity];
    pen.beginPath();
    pen.arc(x, y + MIDDLE, BADGE, 0, 2 * Math.PI);
    pen.fill();
    pen.fillStyle = palette.background;
    pen.fillText(String(index + 1), x, y + MIDDLE + 0.5);
  });
  pen.restore();
  return places;
}

/** A bracket from the first occurrence to the end, or an arrow if the log has no end to it. */
export function paintFinding(scene: Scene, finding: Finding, y: number, podY: number): void {
  const { pen, palette, timeline, scale, open } = scene;
  const span = findingSpan(timeline, finding);
  const [from = 0, to = 0] = [span.from, span.to].map((time) =>
    Math.round(Math.max(-400, Math.min(scale.x(time), scale.width + 20))),
  );
  const colour = palette[finding.severity];
  const middle = y + MIDDLE;
  const goesOn = finding.resolvedStep === null;
  const lasts = !goesOn || finding.severity === 'error';
  const end = goesOn ? `M${to - 5} ${middle - 4}l5 4l-5 4` : `M${to} ${y - 2}V${middle + 4}`;
  stroke(
    scene,
    colour,
    `M${from} ${y - 2}V${middle + 4}${lasts ? `M${from} ${middle}H${to}${to - from > 5 || !goesOn ? end : ''}` : ''}`,
    finding === open ? 2 : 1.25,
  );
  if (finding.code === 'wait-for-unmount-early') paintFlag(scene, finding, from, y, podY);

  const proofs = finding === open ? paintProofs(scene, finding, y) : [];
  const text = bracketCaption(timeline, finding);
  if (text === '' || to < 0 || from > scale.width) return;
  const width = captionWidth(pen, text);
  const [left, right] = [Math.max(from, 0), Math.min(to, scale.width)];
  const clear = (x: number) =>
    x >= 0 && x + width <= scale.width && proofs.every((proof) => proof + BADGE < x || proof - BADGE > x + width);
  const inside = [(left + right - width) / 2, right - width - 16, ...proofs.map((proof) => proof + 16)].filter(
    (x) => x > left + 6 && x + width < right - 8,
  );
  const x = [...inside, Math.max(right, ...proofs) + 10, Math.min(left, ...proofs) - width - 10].find(clear);
  if (x !== undefined) caption(scene, text, Math.round(x), middle, colour, palette.background);
}
