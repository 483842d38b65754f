import { z } from 'zod';
import { DURATION_PATTERN } from './duration.ts';
import { LIMITS } from './limits.ts';

/** What a scenario can break. A block volume's operations go by the names of their file system counterparts. */
export const FAULT_OPERATIONS = [
  'Attach',
  'WaitForAttach',
  'MountDevice',
  'SetUp',
  'StopContainers',
  'CleanSubPaths',
  'TearDown',
  'UnmountDevice',
  'Detach',
  'Reconstruct',
] as const;
export type FaultOperation = (typeof FAULT_OPERATIONS)[number];

const DURATION_HINT = 'expected a duration such as 500ms, 20s or 2m3s';
const duration = z.string(DURATION_HINT).regex(DURATION_PATTERN, DURATION_HINT);
const name = z.string().min(1);
const pod = name.describe('The name of a pod among the manifests, or namespace/name.');
const count = z.int().min(1).max(LIMITS.failures);
const yes = z.literal(true);

const target = {
  operation: z.enum(FAULT_OPERATIONS),
  volume: name.optional().describe("The volume's name in a pod, its claim or its PersistentVolume. All, if left out."),
  pod: pod.optional().describe('Only the volumes of this pod.'),
};

const fault = z.strictObject({
  ...target,
  error: name.optional().describe("The error's text, which decides its class. {path} stands for the volume's path."),
  takesEffect: z.boolean().optional().describe('The call does its work, and fails all the same.'),
  hangs: z.boolean().optional().describe('The call does not return until it is mended.'),
  times: count.optional().describe('It mends itself after this many failures.'),
});

const condition = z
  .strictObject({
    pod: pod.optional(),
    is: z.enum(['mounted', 'running', 'stopped', 'gone', 'cleaned']).optional().describe('What the pod has reached.'),
    operation: target.operation.optional(),
    volume: target.volume,
    failures: count.optional().describe('How often the operation has failed since the run began.'),
  })
  .meta({ id: 'condition', oneOf: [{ required: ['pod', 'is'] }, { required: ['operation', 'failures'] }] });

const actions = {
  create: pod.describe('Creates the pod, as soon as its name is free.'),
  delete: pod.describe('Deletes the pod.'),
  forceDelete: pod.describe('Removes the pod from the API server without waiting for the kubelet.'),
  leaveBehind: pod.describe("Puts the pod's volume directories on the disk with stray files in them, and no pod."),
  break: fault.describe('From now on the operation fails.'),
  mend: z.strictObject(target).describe('From now on the operation works again.'),
  kubelet: z.enum(['stop', 'start', 'restart']),
  reboot: yes.describe('Ends the containers and every mount, and starts the kubelet.'),
  stopDriver: name.describe('The CSI driver of this name is no longer registered.'),
  startDriver: name.describe('The CSI driver of this name registers again.'),
  wait: duration.describe('Lets this much time pass.'),
  until: condition,
};

export type ActionName = keyof typeof actions;
export const ACTION_NAMES = Object.keys(actions) as readonly ActionName[];

const step = z
  .strictObject({
    at: duration.describe('Takes the step this long after the start, whatever the steps without a time are doing.'),
    when: condition,
    ...actions,
  })
  .partial()
  .meta({ oneOf: ACTION_NAMES.map((action) => ({ required: [action] })) });

/** Version 1 of the scenario format. Later releases may add to it, and never change what is here. */
export const scenarioSchema = z
  .strictObject({
    version: z.literal(1, 'expected `version: 1`; a higher version needs a newer mountscope'),
    title: z.string().optional(),
    description: z.string().optional(),
    kubelet: z
      .strictObject({
        kubernetes: z.string().describe('Such as "1.25" or "1.25.3".'),
        featureGates: z.string().describe('Such as ImageVolume=true,BlockVolume=false.'),
        with: z.array(name).describe('Switches to turn on.'),
        without: z.array(name).describe('Switches to turn off.'),
      })
      .partial()
      .optional()
      .describe('The kubelet to run, unless the command line names another.'),
    seed: z.int().min(0).max(0xffff_ffff).optional().describe('Decides the phases of the loops, and the jitter.'),
    start: z.string().optional().describe('The time at which the run begins, such as 2025-03-04T10:00:00Z.'),
    duration: duration.optional().describe('Ends the run after this long.'),
    explore: z
      .strictObject({
        faults: z.int().min(0).max(9).describe('Failures that the explorer may add. The default is 1.'),
        restarts: z.int().min(0).max(9).describe('Kubelet restarts that the explorer may add. The default is 0.'),
      })
      .partial()
      .optional(),
    steps: z.array(step).max(LIMITS.steps, `a scenario has at most ${LIMITS.steps} steps`),
    manifests: z
      .array(z.record(z.string(), z.unknown(), 'expected a Kubernetes object'))
      .default([])
      .describe('Pods, workloads, PersistentVolumeClaims, PersistentVolumes and CSIDrivers.'),
  })
  .meta({ title: 'mountscope scenario' });

export type Scenario = Readonly<z.output<typeof scenarioSchema>>;
export type ScenarioStep = Readonly<z.output<typeof step>>;
export type Condition = Readonly<z.output<typeof condition>>;
export type Target = NonNullable<ScenarioStep['mend']>;
export type FaultSpec = NonNullable<ScenarioStep['break']>;

/** The format as a JSON Schema, for editors. */
export const scenarioJsonSchema = (): object => z.toJSONSchema(scenarioSchema, { io: 'input' });
