import fc from 'fast-check';
import { expect, it } from 'vitest';
import { simulate } from '../run/simulate.ts';
import { podManifest, randomAction, randomScenario } from '../testing/random-scenario.ts';
import { builtInScenario } from './built-in.ts';
import { forkScenario } from './fork.ts';
import { outlineOf } from './outline.ts';

it('leaves a run as it was up to the moment of the fork', () => {
  const forks = randomScenario().chain((scenario) => {
    const pods = outlineOf(scenario);
    const volumes = pods.flatMap((pod) => pod.volumes.map(({ name }) => name));
    return fc.tuple(fc.constant(scenario), randomAction([...pods.map(({ name }) => name), 'late'], volumes), fc.nat());
  });
  const property = fc.property(forks, ([scenario, action, pick]) => {
    const { events, start } = simulate(scenario);
    const kept = events.slice(0, 1 + (pick % events.length));
    const fork = simulate(forkScenario(scenario, kept.at(-1).at - start, action, [podManifest('late', ['data'])]));
    expect(fork.events.slice(0, kept.length)).toEqual(kept);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it('takes the new action at that moment', () => {
  const { scenario } = builtInScenario('one-volume');
  const { events, start } = simulate(forkScenario(scenario, 5_000_000, { kubelet: 'restart' }));
  const [, restart] = events.filter(({ type }) => type === 'kubelet.started');
  expect(restart.at - start).toBeCloseTo(5_000_000, -3);
});

it('refuses an action that names nothing', () => {
  expect(() => forkScenario(builtInScenario('one-volume').scenario, 0, { delete: 'web' })).toThrow(/pod called "web"/);
});
