import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { warn } from '../print/terminal.ts';
import { type ClusterOptions, KubectlError, kubectl } from './kubectl.ts';

const name = z.string().optional();
const volume = z.looseObject({
  name: z.string(),
  persistentVolumeClaim: z.looseObject({ claimName: z.string() }).optional(),
  ephemeral: z.unknown().optional(),
});

/** The fields that tie a pod, a claim or an Event to the node. The others are kept as they are. */
const objectSchema = z.looseObject({
  metadata: z.looseObject({ name: z.string(), namespace: name, uid: name }),
  spec: z.looseObject({ volumes: z.array(volume).optional(), volumeName: name }).optional(),
  involvedObject: z.looseObject({ uid: name }).optional(),
  source: z.looseObject({ host: name }).optional(),
});
type ClusterObject = z.infer<typeof objectSchema>;

/** kubectl prints a list, or the object itself if one was named, or nothing if that one is not there. */
const answerSchema = z.union([
  z.object({ items: z.array(objectSchema) }).transform(({ items }) => items),
  objectSchema.transform((object) => [object]),
]);

/** Each kubectl may run a credential plugin, which is slow and large. */
const AT_ONCE = 4;

const claimsOf = ({ metadata, spec }: ClusterObject): string[] =>
  (spec?.volumes ?? []).flatMap((own) =>
    own.ephemeral ? `${metadata.name}-${own.name}` : (own.persistentVolumeClaim?.claimName ?? []),
  );

export interface NodeObjects {
  /** Its pods, their claims, and the PersistentVolumes that those are bound to. */
  readonly objects: readonly object[];
  readonly events: readonly object[];
}

/** What belongs to the node. What the cluster refuses is left out, with one warning for each kind. */
export async function fetchNodeObjects(node: string, cluster: ClusterOptions): Promise<NodeObjects> {
  const refused = new Set<string>();
  const get = async (kind: string, ...args: string[]): Promise<ClusterObject[]> => {
    try {
      const json = await text(kubectl(['get', kind, '--output=json', ...args], cluster));
      return json.trim() === '' ? [] : answerSchema.parse(JSON.parse(json));
    } catch (error) {
      const why = error instanceof KubectlError ? error.message : "kubectl's answer is not a list of them";
      if (!refused.has(kind)) warn(`Going on without the ${kind} of ${node}: ${why}.`);
      refused.add(kind);
      return [];
    }
  };
  const getNamed = async (kind: string, names: readonly string[], ...args: string[]) =>
    names.length === 0 ? [] : get(kind, ...args, '--ignore-not-found', '--', ...new Set(names));

  const pods = await get('pods', '--all-namespaces', `--field-selector=spec.nodeName=${node}`);
  const uids = new Set(pods.flatMap(({ metadata }) => metadata.uid ?? []));
  const [claims, events]: [ClusterObject[], ClusterObject[]] = [[], []];
  const namespaces = [...new Set(pods.map(({ metadata }) => metadata.namespace))];
  for (let next = 0; next < namespaces.length; next += AT_ONCE) {
    const answers = namespaces.slice(next, next + AT_ONCE).map(async (namespace) => {
      const wanted = pods.filter(({ metadata }) => metadata.namespace === namespace).flatMap(claimsOf);
      const own = await getNamed('persistentvolumeclaims', wanted, `--namespace=${namespace}`);
      return { own, all: await get('events', `--namespace=${namespace}`, '--field-selector=involvedObject.kind=Pod') };
    });
    for (const { own, all } of await Promise.all(answers)) {
      claims.push(...own);
      for (const event of all)
        if (event.source?.host === node || uids.has(event.involvedObject?.uid ?? '')) events.push(event);
    }
  }
  const volumes = await getNamed(
    'persistentvolumes',
    claims.flatMap(({ spec }) => spec?.volumeName ?? []),
  );
  return { objects: [...pods, ...claims, ...volumes], events };
}
