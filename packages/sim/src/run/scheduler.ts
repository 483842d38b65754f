import { type Duration, MILLISECOND } from '@mountscope/core';
import { hash } from '../hash.ts';
import type { Action } from '../model/action.ts';
import type { Model } from '../model/model.ts';
import type { World } from '../model/world.ts';
import type { BackoffTable } from './backoff.ts';
import { EnabledActions } from './enabled-actions.ts';

/** The work of one stage of a loop's pass lies within this many microseconds, in an order that varies, as a Go map's. */
const STAGE_LENGTH = 200;

export interface Appointment {
  readonly action: Action;
  readonly due: Duration;
}

/**
 * Says when each enabled action is due, in time since the start of the run. Every random number is a hash of the seed,
 * the action and the moment, never the next of a stream, so a step added later cannot disturb what came before it.
 */
export class Scheduler {
  private readonly enabledSince = new Map<Action, Duration>();
  private readonly known = new Map<Action, Appointment & { readonly from: Duration }>();
  private readonly lastTaken = new Map<Action, Duration>();
  private readonly enabled: EnabledActions;

  constructor(
    { actions, cast }: Model,
    private readonly backoff: BackoffTable,
    private readonly seed: number,
  ) {
    this.enabled = new EnabledActions(
      actions.filter(({ role }) => role !== 'injected'),
      cast.layout.size,
    );
  }

  /** The actions that can be taken, and the one of them that is due first. */
  agenda(world: World, now: Duration): { actions: readonly Action[]; next: Appointment | undefined } {
    for (const action of this.enabled.update(world)) this.forget(action);
    const actions = [...this.enabled.current];
    let next: Appointment | undefined;
    for (const action of actions) {
      const own = this.appointment(action, now);
      if (!next || own.due < next.due || (own.due === next.due && action.id < next.action.id)) next = own;
    }
    return { actions, next };
  }

  appointment(action: Action, now: Duration): Appointment {
    const since = this.enabledSince.get(action) ?? now;
    this.enabledSince.set(action, since);
    const from = Math.max(since, action.starts ? this.backoff.allowedAt(action.starts) : 0);
    const known = this.known.get(action);
    if (known?.from === from) return known;
    const appointment = { action, from, due: this.dueAfter(action, from) };
    this.known.set(action, appointment);
    return appointment;
  }

  taken(action: Action, now: Duration): void {
    this.forget(action);
    this.lastTaken.set(action, now);
  }

  private forget(action: Action): void {
    this.enabledSince.delete(action);
    this.known.delete(action);
  }

  private dueAfter({ id, timing }: Action, from: Duration): Duration {
    if ('at' in timing) return timing.at;
    if ('delay' in timing) return from + timing.delay + this.random(`${id} ${from}`, timing.jitter);
    if ('poll' in timing) {
      const began = Math.max(0, ...timing.since.map((action) => this.lastTaken.get(action) ?? 0));
      return from - began < MILLISECOND ? from : nextTick(from, timing.poll, began);
    }
    const pass = nextTick(from, timing.period, this.random(timing.loop, timing.period));
    return pass + timing.stage * STAGE_LENGTH + this.random(`${id} ${pass}`, STAGE_LENGTH);
  }

  private random(label: string, below: number): number {
    return Math.floor((hash(`${this.seed} ${label}`) / 2 ** 32) * below);
  }
}

const nextTick = (after: Duration, period: Duration, phase: Duration): Duration =>
  phase + (Math.floor((after - phase) / period) + 1) * period;
