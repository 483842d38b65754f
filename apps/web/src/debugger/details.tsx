import { lazy, type ReactNode, Suspense, useId, useState } from 'react';
import { LogPanel } from '../log/log-panel.tsx';
import { ContainerMountsPanel } from '../panels/container-mounts-panel.tsx';
import { EvidencePanel } from '../panels/evidence-panel.tsx';
import { NamesPanel } from '../panels/names-panel.tsx';
import { StateChart } from '../panels/state-chart.tsx';
import { StepPanel } from '../panels/step-panel.tsx';
import { WorldPanel } from '../panels/world-panel.tsx';
import { ErrorBoundary } from '../ui/error-boundary.tsx';
import { TabPanel, Tabs } from '../ui/tabs.tsx';
import { movesFar, movesLanes, Trailing } from './trailing.tsx';
import { Transport } from './transport.tsx';

const ChartsPanel = lazy(async () => ({ default: (await import('../charts/charts-panel.tsx')).ChartsPanel }));

const TABS = [
  {
    key: 'cursor',
    title: 'At the cursor',
    content: (
      <div className="tiles at-cursor">
        <Trailing when={movesLanes}>
          <div className="tile">
            <StateChart />
          </div>
          <div className="tile">
            <WorldPanel />
          </div>
          <div className="tile">
            <StepPanel />
          </div>
        </Trailing>
        <Trailing when={movesFar}>
          <div className="tile">
            <LogPanel />
          </div>
        </Trailing>
      </div>
    ),
  },
  {
    key: 'evidence',
    title: 'Evidence',
    content: (
      <div className="tiles">
        <EvidencePanel />
      </div>
    ),
  },
  { key: 'charts', title: 'Charts', content: <ChartsPanel /> },
  {
    key: 'pod',
    title: 'Pod',
    content: (
      <div className="tiles about-pod">
        <NamesPanel />
        <ContainerMountsPanel />
      </div>
    ),
  },
] as const satisfies readonly { key: string; title: string; content: ReactNode }[];

/** The transport bar, and under it the panels of the chosen tab. */
export function Details() {
  const id = useId();
  const [tab, setTab] = useState<(typeof TABS)[number]['key']>('cursor');
  return (
    <div className="details">
      <Transport>
        <Tabs id={id} label="Details" tabs={TABS} current={tab} onChange={setTab} />
      </Transport>
      <TabPanel id={id} current={tab} className="details-body">
        <ErrorBoundary key={tab}>
          <Suspense>{TABS.find(({ key }) => key === tab)?.content}</Suspense>
        </ErrorBoundary>
      </TabPanel>
    </div>
  );
}
