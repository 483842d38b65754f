import { type ReactNode, type SyntheticEvent, useLayoutEffect, useRef, useState } from 'react';

const MARGIN = 6;

/** A small box beside a place on the screen, kept within the window and above any dialog. */
export function Tip({ beside, children }: { readonly beside: DOMRect; readonly children: ReactNode }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const tip = ref.current;
    if (!tip) return;
    tip.togglePopover(true);
    const { offsetWidth: width, offsetHeight: height } = tip;
    const left = Math.min(beside.left + (beside.width - width) / 2, innerWidth - width - MARGIN);
    const fitsBelow = beside.bottom + height + 2 * MARGIN < innerHeight;
    tip.style.left = `${Math.max(MARGIN, left)}px`;
    tip.style.top = `${fitsBelow ? beside.bottom + MARGIN : beside.top - height - MARGIN}px`;
  });
  return (
    <span ref={ref} className="tip" role="tooltip" popover="manual">
      {children}
    </span>
  );
}

/** Shows `tip` while the pointer or the keyboard's focus is on the child. */
export function Tooltip({ tip, children }: { readonly tip: ReactNode; readonly children: ReactNode }) {
  const [beside, setBeside] = useState<DOMRect | null>(null);
  const show = ({ currentTarget }: SyntheticEvent) =>
    setBeside(currentTarget.firstElementChild?.getBoundingClientRect() ?? null);
  const hide = () => setBeside(null);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the events of the control inside.
    <span
      className="tooltip-anchor"
      onPointerEnter={show}
      onPointerLeave={hide}
      onPointerDown={hide}
      onFocus={(event) => event.target.matches(':focus-visible') && show(event)}
      onBlur={hide}
      onKeyDown={hide}
    >
      {children}
      {beside && <Tip beside={beside}>{tip}</Tip>}
    </span>
  );
}
