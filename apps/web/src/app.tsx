import { Suspense } from 'react';
import { useAddress } from './router/address.ts';
import { pageAt } from './router/routes.ts';
import { DropTarget } from './session/drop-target.tsx';
import { SessionDialogs } from './session/session-dialogs.tsx';
import { ErrorBoundary } from './ui/error-boundary.tsx';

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
      <SessionDialogs />
    </>
  );
}
