export * from './manifests/index.ts';
