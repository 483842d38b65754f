import { labelOf } from '../../timeline/entities.ts';
import type { Scene } from '../scene.ts';
import type { Sighting } from '../sighting.ts';

/** Before #61549 the actual state kept one spec for a volume, so TearDown took its path from the first pod's name. */
export function* wrongVolumeSpec(scene: Scene): Iterable<Sighting> {
  const { timeline } = scene;
  for (const [mount, steps] of scene.stepsOf(['tearDown.succeeded'])) {
    if (mount.kind !== 'mount' || mount.device === null || mount.specName === null) continue;
    const step = steps.find(
      (own) => (timeline.events.text('specName', timeline.eventIndex(own)) ?? mount.specName) !== mount.specName,
    );
    if (step === undefined) continue;
    yield {
      code: 'wrong-volume-spec',
      subject: mount,
      firstStep: step,
      resolvedStep: scene.nextOf(scene.podOf(mount), step, ['orphan.cleaned']),
      summary: `TearDown of ${scene.describe(mount)} ran under another pod's name for the disk, "${timeline.event(step).specName}". It reported success and left the mount at "${mount.specName}" behind.`,
      evidence: [
        [scene.previousOf(mount, step, ['setUp.succeeded']), `It is mounted as "${labelOf(mount)}"`],
        [scene.previousOf(scene.podOf(mount), step, ['tearDown.pathMissing']), 'TearDown looks in the wrong place'],
        [step, 'TearDown succeeds under the other name'],
      ],
    };
  }
}
