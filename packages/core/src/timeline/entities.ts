/** Entities refer to each other by `id`, their index in `Timeline.entities`. A name that no line gives is null. */
export type Entity = Pod | Mount | Device;

export interface Pod {
  readonly kind: 'pod';
  readonly id: number;
  readonly node: string | null;
  readonly uid: string | null;
  readonly name: string | null;
  readonly namespace: string | null;
  readonly mounts: readonly number[];
}

/** One volume of one pod. */
export interface Mount {
  readonly kind: 'mount';
  readonly id: number;
  /** A line that names a volume and no pod gets a pod without names. */
  readonly pod: number;
  /** Null for a volume with nothing to attach or stage. */
  readonly device: number | null;
  readonly volume: string | null;
  readonly specName: string | null;
  readonly uniqueName: string | null;
  readonly plugin: string | null;
  readonly block: boolean;
}

/** One attachable or stageable volume on one node. */
export interface Device {
  readonly kind: 'device';
  readonly id: number;
  readonly node: string | null;
  readonly specName: string | null;
  readonly uniqueName: string | null;
  readonly mounts: readonly number[];
}

/** `namespace/name`, or the name alone if no line gives the namespace. */
export function podName({ name, namespace }: Pick<Pod, 'name' | 'namespace'>): string | null {
  return name !== null && namespace !== null ? `${namespace}/${name}` : name;
}

/** The best name that an entity has, for showing. */
export function labelOf(entity: Entity): string {
  switch (entity.kind) {
    case 'pod':
      return podName(entity) ?? entity.uid ?? 'unnamed pod';
    case 'mount':
      return entity.volume ?? entity.specName ?? entity.uniqueName ?? 'unnamed volume';
    case 'device':
      return entity.specName ?? entity.uniqueName ?? 'unnamed device';
  }
}
