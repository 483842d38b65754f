import { type ComponentType, lazy } from 'react';
import { StartPage } from '../start/start-page.tsx';

const SessionPage = lazy(async () => ({ default: (await import('../session/session-page.tsx')).SessionPage }));

/** Pages by the first part of the path. A page reads the rest with `useAddress`. */
const ROUTES: ReadonlyMap<string, ComponentType> = new Map([
  ['log', SessionPage],
  ['sample', SessionPage],
  ['served', SessionPage],
]);

export const pageAt = (path: string): ComponentType => ROUTES.get(path.split('/')[1] ?? '') ?? StartPage;
