import { type KubeletOptions, resolveKubelet } from '../behaviour/kubelet.ts';
import { findingsOf } from '../findings/findings.ts';
import type { Recording } from '../recording.ts';
import { Timeline } from '../timeline/timeline.ts';
import { play } from './player.ts';
import { scriptOf } from './script.ts';

/**
 * Runs the machines over a recording's events. The options override what the log says of its kubelet.
 *
 * @example
 * const timeline = replay(recording, { kubernetes: '1.25' });
 * for (const finding of timeline.findings) console.log(finding.summary);
 */
export function replay(recording: Recording, options: KubeletOptions = {}): Timeline {
  resolveKubelet(options);
  const script = scriptOf(recording, options);
  const { events, sources, manifests } = recording;
  const { runs, entities, unused } = script;
  const data = { ...play(script), events: events.data, sources, manifests, runs, entities, unused, findings: [] };
  return new Timeline({ ...data, findings: findingsOf(new Timeline(data)) });
}
