export {
  type Bounds,
  DEFAULT_BOUNDS,
  type Exploration,
  type ExploreOptions,
  explore,
  LARGEST_BOUNDS,
  type Violation,
} from './explore/explore.ts';
export { kubeletOptionsOf } from './model/model.ts';
export { RULE_CODES, RULES, type RuleCode } from './model/rules.ts';
export { type History, truthAt } from './run/history.ts';
export type { BrokenRule, TakenStep } from './run/scribe.ts';
export { type SimulateOptions, type Simulation, simulate } from './run/simulate.ts';
export type { DeviceTruth, MountTruth, Truth } from './run/truth.ts';
export { BUILT_IN_NAMES, type BuiltInScenario, builtInScenario, builtInScenarios } from './scenario/built-in.ts';
export { describeStep } from './scenario/describe-step.ts';
export { type ForkAction, forkScenario } from './scenario/fork.ts';
export { LIMITS as SCENARIO_LIMITS } from './scenario/limits.ts';
export { outlineOf, type PodOutline } from './scenario/outline.ts';
export { type ParsedScenario, parseScenario, readScenario, type ScenarioError } from './scenario/parse-scenario.ts';
export { printScenario } from './scenario/print-scenario.ts';
export { FAULT_OPERATIONS, type FaultOperation, type Scenario, type ScenarioStep } from './scenario/schema.ts';
export { type Course, type Reproduction, reproduces, type VolumeComparison } from './what-if/reproduces.ts';
export { type RebuiltScenario, scenarioOf } from './what-if/scenario-of.ts';
