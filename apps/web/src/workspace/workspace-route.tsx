import { lazy, Suspense, useEffect } from 'react';
import { useAddress } from '../router/address.ts';
import { loadPath } from './load-path.ts';
import { FILES_PATH, giveUp, useWorkspace } from './workspace.ts';

const WorkspacePage = lazy(async () => ({ default: (await import('./workspace-page.tsx')).WorkspacePage }));

/** Starts to read what the address names, while the debugger's own code is still on its way. */
export function WorkspaceRoute() {
  const { path } = useAddress();
  useEffect(() => {
    if (useWorkspace.getState().open?.path === path || path === FILES_PATH) return;
    loadPath(path);
    return () => {
      if (useWorkspace.getState().loading?.request.path === path) giveUp(null, '');
    };
  }, [path]);
  return (
    <Suspense>
      <WorkspacePage />
    </Suspense>
  );
}
