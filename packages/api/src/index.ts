export { Analyzer, type AnalyzerOptions } from './analyzer.ts';
