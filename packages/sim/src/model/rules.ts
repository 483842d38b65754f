import type { Subject, Witness } from './action.ts';
import { entryOf, isSetUp, podVolumesExist } from './actual-state.ts';
import type { Cast, Pair, Pod, Volume } from './cast.ts';
import { hasStopped, missingVolumes } from './pod-worker.ts';
import type { World } from './world.ts';

interface Names {
  readonly pod: string;
  readonly volume: string;
}

interface RuleInfo {
  /** What should always hold. */
  readonly rule: string;
  readonly broken: (names: Names, isMounted: boolean) => string;
}

const rules = {
  'wait-for-unmount-early': {
    rule: 'WaitForUnmount returns only when the volumes have left the disk.',
    broken: ({ pod, volume }) =>
      `The kubelet says that all volumes of ${pod} are unmounted while ${volume} is on the disk.`,
  },
  'wrong-volume-spec': {
    rule: "A TearDown that succeeds has removed the pod's own mount.",
    broken: ({ pod, volume }) => `TearDown used another pod's name for ${volume}, so the mount of ${pod} stays behind.`,
  },
  'container-without-volume': {
    rule: 'A container runs only on volumes that are really mounted.',
    broken: ({ pod, volume }) => `A container of ${pod} runs while the storage of ${volume} is not mounted under it.`,
  },
  'device-removed-under-pod': {
    rule: 'A device is not unmounted or detached while a pod has it mounted.',
    broken: ({ pod, volume }) => `The device of ${volume} is unmounted or detached while ${pod} has it mounted.`,
  },
  'unused-volume-mounted': {
    rule: 'A volume that no container uses is neither formatted nor mounted.',
    broken: ({ pod, volume }) => `No container of ${pod} uses ${volume}, yet the kubelet mounts it.`,
  },
  'raw-volume-formatted': {
    rule: 'A raw block volume is never formatted.',
    broken: ({ volume }) => `The raw block volume ${volume} is formatted, and its data is lost.`,
  },
  'device-left-staged': {
    rule: "A device's global mount is removed before the volume is given up.",
    broken: ({ volume }) => `The kubelet gives up ${volume} with its device still mounted on the node.`,
  },
  'orphaned-pod-directory': {
    rule: 'Nothing of a deleted pod stays on the disk.',
    broken: ({ pod, volume }) => `Pod ${pod} is gone, and ${volume} stays on the disk for good.`,
  },
  'mount-timeout': {
    rule: "A pod's wait for its volumes can end.",
    broken: ({ pod, volume }, isMounted) =>
      `Pod ${pod} waits for ever: ${volume} ${isMounted ? 'is mounted, but the kubelet knows it by another name than the wait asks for' : 'is never mounted'}.`,
  },
  'pod-stuck-terminating': {
    rule: 'A deleted pod can leave the API server.',
    broken: ({ pod, volume }) => `Pod ${pod} stays Terminating for ever, as ${volume} is never torn down.`,
  },
} as const satisfies Record<string, RuleInfo>;

export type RuleCode = keyof typeof rules;
/** What should hold in every run. A rule that a finding also covers has that finding's code. */
export const RULES: Readonly<Record<RuleCode, Pick<RuleInfo, 'rule'>>> = rules;
export const RULE_CODES = Object.keys(rules) as readonly RuleCode[];

/** A device goes by its last pod's name for it. */
export function namesOf(subject: Subject): Names {
  const pair = subject.kind === 'pair' ? subject : subject.pairs.at(-1);
  const pod = subject.kind === 'pod' ? subject : pair?.pod;
  return { pod: pod?.manifest.metadata.name ?? 'a pod', volume: pair?.spec.volume ?? 'a volume' };
}

export function describeBreach(world: World, code: RuleCode, subject: Subject): string {
  const { broken }: RuleInfo = rules[code];
  return broken(namesOf(subject), subject.kind === 'pair' && entryOf(world, subject) === 'mounted');
}

const isGivenUp = (world: World, volume: Volume) => volume.attachable && world.get(volume.attachment) !== 'attached';

/** The rules that a single state can break. Those that only an action can break are checked in that action. */
export function checkState(world: World, cast: Cast, witness: Pick<Witness, 'broke'>): void {
  for (const pair of cast.pairs) {
    const { volume } = pair;
    const isMounted = world.get(pair.disk) === 'mounted';
    if (!isMounted && pair.hasDirectory && pair.spec.used && world.get(pair.pod.containersRun))
      witness.broke('container-without-volume', pair);
    if (isMounted && volume.deviceMountable && (!world.get(volume.staged) || isGivenUp(world, volume)))
      witness.broke('device-removed-under-pod', pair);
  }
  for (const volume of cast.volumes) {
    if (world.get(volume.staged) && isGivenUp(world, volume)) witness.broke('device-left-staged', volume);
  }
}

export interface Breach {
  readonly code: RuleCode;
  readonly subject: Subject;
}

function unfinishedOf(world: World, cast: Cast, pod: Pod): Breach[] {
  const [api, worker] = [world.get(pod.api), world.get(pod.worker)];
  const each = (code: RuleCode, pairs: readonly Pair[]) => pairs.map((subject) => ({ code, subject }));
  const onDisk = pod.pairs.filter((pair) => world.get(pair.disk) !== 'nothing');
  if (api === 'gone') return each('orphaned-pod-directory', world.get(pod.containersRun) ? [] : onDisk);
  if (api === 'deleting' && hasStopped(world, pod) && podVolumesExist(world, cast, pod))
    return each('pod-stuck-terminating', onDisk.length > 0 ? onDisk : pod.pairs);
  if (api !== 'live' || (worker !== 'waitMount' && worker !== 'retry')) return [];
  return each(
    'mount-timeout',
    missingVolumes(world, cast, pod).map(({ pair }) => pair),
  );
}

/** The rules that are broken if the world stays like this for ever. */
export function unfinished(world: World, cast: Cast): Breach[] {
  if (!world.get(cast.up)) return [];
  const isNeeded = (pair: Pair) => world.get(pair.wanted) || isSetUp(world, pair);
  const leftStaged = cast.volumes.filter((volume) => world.get(volume.staged) && !volume.pairs.some(isNeeded));
  return [
    ...cast.pods.flatMap((pod) => unfinishedOf(world, cast, pod)),
    ...leftStaged.map((subject): Breach => ({ code: 'device-left-staged', subject })),
  ];
}
