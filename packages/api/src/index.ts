export { Analyzer, type AnalyzerOptions, type AnalyzerPart } from './analyzer.ts';
export { type Rebuilt, rebuildPod } from './rebuild-pod.ts';
export { runScenario, type ScenarioFile, type ScenarioRun } from './run-scenario.ts';
