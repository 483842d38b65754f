import { SearchBox } from '../ui/search-box.tsx';
import { useDebugger, useDebuggerStore } from './context.ts';
import { isNamed, patternOf } from './matcher.ts';
import { familyOf } from './relations.ts';
import { endOf, padded } from './span.ts';
import type { DebuggerState } from './store.ts';

/** Goes to the match after the selection: to its worst finding, or else to the span of its life. */
function goToMatch({ timeline, search, selection, openFinding, select, setView, goTo }: DebuggerState): void {
  const pattern = patternOf(search);
  const matches = pattern
    ? [...timeline.pods, ...timeline.mounts, ...timeline.devices].filter((entity) => isNamed(entity, pattern))
    : [];
  const match = matches[(selection ? matches.indexOf(selection) + 1 : 0) % matches.length];
  if (!match) return;
  const finding = timeline.findings.find((one) => one.severity !== 'info' && one[match.kind] === match.id);
  const tracks = familyOf(timeline, match)
    .map((entity) => timeline.track(entity))
    .filter((track) => track.length > 0);
  if (finding) openFinding(finding);
  select(match);
  if (finding || tracks.length === 0) return;
  const first = tracks.reduce((least, track) => Math.min(least, track.step(0)), timeline.length);
  const last = tracks.reduce((most, track) => Math.max(most, track.step(track.length - 1)), 0);
  setView(padded({ from: timeline.time(first), to: last > first ? timeline.time(last) : endOf(timeline) }, 0.1, 0.2));
  goTo(last);
}

/** Narrows the lanes and the lists to the pods and volumes that have the text in any name. */
export function EntitySearch() {
  const store = useDebuggerStore();
  const search = useDebugger((state) => state.search);
  return (
    <SearchBox
      label="Search pods, volumes, UIDs"
      aria-keyshortcuts="/"
      value={search}
      onChange={(text) => store.getState().set({ search: text })}
      onEnter={() => goToMatch(store.getState())}
    />
  );
}
