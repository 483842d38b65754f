import type { Action } from '../model/action.ts';
import { type Cell, World } from '../model/world.ts';

class WatchedWorld extends World {
  onRead: (index: number) => void = () => undefined;

  override get<Value>(cell: Cell<Value>): Value {
    this.onRead(cell.index);
    return super.get(cell);
  }
}

/** Keeps track of which actions are enabled. An action is asked again only when a cell that it has read changes. */
export class EnabledActions {
  readonly current = new Set<Action>();
  private readonly world: WatchedWorld;
  private readonly readers: Set<Action>[];
  private readonly stale: Set<Action>;

  constructor(actions: readonly Action[], size: number) {
    this.world = new WatchedWorld(new Uint8Array(size));
    this.readers = Array.from({ length: size }, () => new Set());
    this.stale = new Set(actions);
  }

  /** Brings `current` up to date with the world, and gives the actions that are no longer enabled. */
  update({ bytes }: World): Action[] {
    const { world, readers, stale, current } = this;
    for (let index = 0; index < bytes.length; index++) {
      if (bytes[index] === world.bytes[index]) continue;
      for (const action of readers[index] ?? []) stale.add(action);
      readers[index]?.clear();
    }
    world.bytes.set(bytes);
    const disabled: Action[] = [];
    for (const action of stale) {
      world.onRead = (index) => readers[index]?.add(action);
      if (action.enabled(world)) current.add(action);
      else if (current.delete(action)) disabled.push(action);
    }
    stale.clear();
    return disabled;
  }
}
