import { type AnyStateMachine, type StateValue, transition } from 'xstate';
import type { Rules } from '../behaviour/kubelet.ts';
import type { Note } from './lifecycle.ts';
import { type Kind, MACHINES, SNAPSHOTS, type Snapshots, type State, snapshotOf } from './machines.ts';
import type { Signal } from './signals.ts';

/** Where a signal leads. `note` is there when the `state` region took a transition. */
interface Move {
  readonly to: number;
  readonly note: Note | null;
  /** The `state` region afterwards, if it changed. */
  readonly entered: State | null;
}

/**
 * Runs a machine on state codes. `transition()` is too slow for millions of events, and the machines are finite,
 * so each answer is asked of the machine once and remembered.
 */
export class Stepper<K extends Kind> {
  private readonly moves: Map<Signal, Move>[];

  constructor(
    readonly kind: K,
    private readonly rules: Rules,
  ) {
    this.moves = SNAPSHOTS[kind].map(() => new Map());
  }

  /** Code 0 is the initial state. */
  next(code: number, signal: Signal): Move {
    const known = this.moves[code]?.get(signal);
    if (known) return known;
    const move = this.ask(code, signal);
    this.moves[code]?.set(signal, move);
    return move;
  }

  snapshot(code: number): Snapshots[K] {
    return snapshotOf(this.kind, code);
  }

  private ask(code: number, type: Signal): Move {
    const machine: AnyStateMachine = MACHINES[this.kind];
    const from = machine.resolveState({ value: this.snapshot(code) as StateValue, context: { rules: this.rules } });
    const [next, actions] = transition(machine, from, { type });
    const regions = Object.entries(next.value as Record<string, string>);
    const to = SNAPSHOTS[this.kind].findIndex((snapshot) =>
      regions.every(([region, state]) => Reflect.get(snapshot, region) === state),
    );
    const noted = (actions as { type: string; params: unknown }[]).find((action) => action.type === 'note');
    const { state } = this.snapshot(to);
    return {
      to,
      note: noted ? (noted.params as Note) : null,
      entered: state === this.snapshot(code).state ? null : state,
    };
  }
}

export type Steppers = { readonly [K in Kind]: Stepper<K> };

const made = new Map<string, Steppers>();

/** The three machines under one set of rules. */
export function steppersFor(rules: Rules): Steppers {
  const key = JSON.stringify(rules);
  const steppers = made.get(key) ?? {
    mount: new Stepper('mount', rules),
    device: new Stepper('device', rules),
    pod: new Stepper('pod', rules),
  };
  made.set(key, steppers);
  return steppers;
}
