import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { pageIds } from '../page-ids.ts';
import { stepOf } from '../story/cues.ts';
import { mountsAfter } from '../story/mounts-of.ts';
import { runOf } from '../story/runs.ts';
import { rightOptions, sceneOf } from '../story/scene.ts';
import { LESSONS } from './index.ts';

describe.each(LESSONS)('$id', (lesson) => {
  const { steps, real } = lesson;

  it('has its own address for each step, and its recordings', () => {
    expect(new Set(pageIds(lesson)).size).toBe(steps.length + 2);
    expect(real.recordings.filter(({ sample }) => !existsSync(`samples/${sample}`))).toEqual([]);
  });

  it.each(steps)('$id finds its moment, and shows nothing later', (step) => {
    for (const answered of [false, true]) {
      const { run, timeline, position, show, light, actions } = sceneOf(step, answered);
      const whole = stepOf(run.timeline, (answered && step.predict?.until) || step.at);
      expect(position.time).toBe(run.timeline.time(whole));
      expect(timeline.time(timeline.length - 1)).toBe(position.time);
      expect(position.finding?.code).toBe(step.finding);
      expect(show).toContain(light);
      expect(mountsAfter(run, actions).refused).toBeNull();
    }
  });

  const predictions = steps.flatMap((step) => (step.predict ? { id: step.id, step, predict: step.predict } : []));
  it.each(predictions)('$id has one right option, and its answer lies ahead', ({ step, predict }) => {
    const { timeline } = runOf(step.run);
    expect(rightOptions(step, predict)).toHaveLength(1);
    expect(new Set(predict.options.map(({ is }) => is)).size).toBe(predict.options.length);
    if (predict.until) expect(stepOf(timeline, predict.until)).toBeGreaterThan(stepOf(timeline, step.at));
  });

  // The notes are written for these. A change in the model that moves one needs new words.
  it('has the answers that its notes explain', () => {
    const answers = predictions.map(({ id, step, predict }) => `${id}: ${rightOptions(step, predict)[0]?.label}`);
    expect(answers).toMatchSnapshot();
  });
});
