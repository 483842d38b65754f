import { type ComponentType, lazy } from 'react';
import { StartPage } from '../start/start-page.tsx';

const SessionPage = lazy(async () => ({ default: (await import('../session/session-page.tsx')).SessionPage }));
const LearnPage = lazy(async () => ({ default: (await import('../learn/learn-page.tsx')).LearnPage }));
const ExplainPage = lazy(async () => ({ default: (await import('../explain/explain-page.tsx')).ExplainPage }));

/** Pages by the first part of the path. A page reads the rest with `useAddress`. */
const ROUTES: ReadonlyMap<string, ComponentType> = new Map<string, ComponentType>([
  ['learn', LearnPage],
  ['explain', ExplainPage],
  ['log', SessionPage],
  ['sample', SessionPage],
  ['served', SessionPage],
]);

export const pageAt = (path: string): ComponentType => ROUTES.get(path.split('/')[1] ?? '') ?? StartPage;
