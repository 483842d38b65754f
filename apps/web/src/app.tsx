import { Suspense } from 'react';
import { useAddress } from './router/address.ts';
import { pageAt } from './router/routes.ts';
import { ErrorBoundary } from './ui/error-boundary.tsx';
import { DropTarget } from './workspace/drop-target.tsx';
import { WorkspaceDialogs } from './workspace/workspace-dialogs.tsx';

export function App() {
  const { path } = useAddress();
  const Page = pageAt(path);
  return (
    <>
      <ErrorBoundary key={path.split('/')[1]}>
        <Suspense>
          <Page />
        </Suspense>
      </ErrorBoundary>
      <DropTarget />
      <WorkspaceDialogs />
    </>
  );
}
