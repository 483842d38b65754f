import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useSize } from './use-size.ts';

/** Well below the tallest element that any browser lays out. A longer list is scaled to it. */
const MAX_HEIGHT = 4_000_000;

/** The scroll position, in the content's own pixels, of content that may be taller than an element can be. */
export function useVirtualScroll(contentHeight: number) {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const [wanted, setOffset] = useState(0);
  const sizerHeight = Math.min(contentHeight, MAX_HEIGHT);
  const range = Math.max(0, contentHeight - size.height);
  const scale = contentHeight > MAX_HEIGHT ? range / (MAX_HEIGHT - size.height) : 1;
  const offset = Math.max(0, Math.min(wanted, range));
  /** Where the scroll bar is known to be. A scroll event that finds it there is our own. */
  const bar = useRef(0);

  useLayoutEffect(() => {
    if (!ref.current || Math.abs(bar.current - offset / scale) < 1) return;
    bar.current = Math.round(offset / scale);
    ref.current.scrollTop = bar.current;
  }, [offset, scale]);

  // On a scaled list the browser's own wheel would skip rows.
  useEffect(() => {
    const element = ref.current;
    if (!element || scale === 1) return;
    const onWheel = (event: WheelEvent) => {
      if (event.defaultPrevented || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
      event.preventDefault();
      setOffset((old) => Math.max(0, Math.min(old + event.deltaY, range)));
    };
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  }, [scale, range]);

  const onScroll = () => {
    const top = ref.current?.scrollTop ?? 0;
    if (Math.abs(top - bar.current) < 1) return;
    bar.current = top;
    setOffset(Math.round(top * scale));
  };

  return { ref, size, offset, setOffset, sizerHeight, onScroll };
}
