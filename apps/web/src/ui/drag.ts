import type { PointerEvent as ReactPointerEvent } from 'react';

interface Distance {
  readonly x: number;
  readonly y: number;
}

interface DragHandlers {
  readonly move?: (by: Distance) => void;
  readonly drop?: (by: Distance) => void;
  /** The pointer came up where it went down. */
  readonly click?: () => void;
}

const SLOP = 3;

/** Follows a pointer from the event that put it down until it comes up. */
export function drag(down: ReactPointerEvent<HTMLElement>, { move, drop, click }: DragHandlers): void {
  if (down.button !== 0) return;
  const element = down.currentTarget;
  const done = new AbortController();
  const { signal } = done;
  const distance = (event: PointerEvent) => ({ x: event.clientX - down.clientX, y: event.clientY - down.clientY });
  let moved = false;
  const onMove = (event: PointerEvent) => {
    const by = distance(event);
    moved ||= Math.hypot(by.x, by.y) > SLOP;
    if (moved) move?.(by);
  };
  element.setPointerCapture(down.pointerId);
  element.addEventListener('pointermove', onMove, { signal });
  element.addEventListener('pointerup', (event: PointerEvent) => (moved ? drop?.(distance(event)) : click?.()), {
    signal,
  });
  element.addEventListener('lostpointercapture', () => done.abort(), { signal });
}
