/** What the benchmark does to the page, many times over. */
export type Action = { readonly key: string } | { readonly click: string };

declare global {
  interface Window {
    /** The length of each task of 50 ms or more, since the list was last emptied. */
    longTasks: number[];
  }
}

/** Runs in the page, before its own scripts. */
export function watchLongTasks(): void {
  window.longTasks = [];
  const observer = new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map((task) => task.duration)),
  );
  observer.observe({ type: 'longtask' });
}

/** Runs in the page. Playwright's own waiting looks only every half second. */
export async function whenPainted(selector: string): Promise<void> {
  while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * Runs in the page. Each action is sent as a frame begins, and timed until that frame's script, style, layout and paint
 * are done. Clicks go to places spread evenly over the element, in a scattered order.
 */
export async function timeActions({
  actions,
  count,
  until,
}: {
  actions: readonly Action[];
  count: number;
  /** A selector. The time then runs until the frame in which its text has changed is done. */
  until?: string | undefined;
}): Promise<number[]> {
  const golden = (Math.sqrt(5) - 1) / 2;
  function send(action: Action | undefined, turn: number): void {
    if (action && 'key' in action)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { ...action, bubbles: true }));
    const target = action && 'click' in action ? document.querySelector(action.click) : null;
    if (!target) return;
    const { left, top, width } = target.getBoundingClientRect();
    const pointer = { pointerId: 1, bubbles: true, clientX: left + width * ((turn * golden) % 1), clientY: top + 5 };
    for (const type of ['pointerdown', 'pointerup', 'lostpointercapture'])
      target.dispatchEvent(new PointerEvent(type, pointer));
  }
  const watched = () => until && document.querySelector(until)?.textContent;
  const times: number[] = [];
  for (let turn = 1; turn <= count; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 80));
    await new Promise(requestAnimationFrame);
    const before = watched();
    const start = performance.now();
    send(actions[turn % actions.length], turn);
    while (until && watched() === before && performance.now() - start < 1000) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    times.push(performance.now() - start);
  }
  return times;
}
