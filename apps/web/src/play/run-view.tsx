import { useId, useState } from 'react';
import { useDebugger } from '../debugger/context.ts';
import { Transport } from '../debugger/transport.tsx';
import { LogPanel } from '../log/log-panel.tsx';
import { ContainerMountsPanel } from '../panels/container-mounts-panel.tsx';
import { FindingBanner } from '../panels/finding-banner.tsx';
import { StateChart } from '../panels/state-chart.tsx';
import { StepPanel } from '../panels/step-panel.tsx';
import type { Scale } from '../timeline/scale.ts';
import { TimelinePanel } from '../timeline/timeline-panel.tsx';
import { ErrorBoundary } from '../ui/error-boundary.tsx';
import { Icon } from '../ui/icon.tsx';
import { Splitter } from '../ui/splitter.tsx';
import { TabPanel, Tabs } from '../ui/tabs.tsx';
import { forkOf, type Played } from './playground.ts';
import { StoryPanel } from './story-panel.tsx';
import { TruthPanel } from './truth-panel.tsx';
import '../debugger/debugger.css';

const TABS = [
  { key: 'truth', title: 'Disk' },
  { key: 'states', title: 'States' },
  { key: 'mounts', title: 'Mounts' },
  { key: 'log', title: 'Log' },
] as const;

/** Shades what comes after the fork. */
function ForkMark({ played, scale }: { readonly played: Played; readonly scale: Scale }) {
  const step = forkOf(played);
  const x = step && Math.floor(scale.x(step.at));
  if (!step || x === undefined || x > scale.width) return null;
  return (
    <div
      className="fork-mark"
      data-seen={x >= 0}
      data-late={x > scale.width / 2}
      style={{ left: `calc(var(--labels) + ${Math.max(0, x)}px)`, width: scale.width - Math.max(0, x) }}
    >
      <span>
        <Icon name="fork" /> Fork: {step.text}
      </span>
    </div>
  );
}

/** The debugger's panels on a run of the model, with those that only the model can fill. */
export function RunView({ played }: { readonly played: Played }) {
  const id = useId();
  const [tab, setTab] = useState<(typeof TABS)[number]['key']>('truth');
  const [upper, setUpper] = useState(52);
  const hasFinding = useDebugger((state) => state.finding !== null);
  const panels = {
    truth: (
      <>
        <TruthPanel history={played.simulation.history} />
        <StoryPanel played={played} />
      </>
    ),
    states: (
      <>
        <StateChart />
        <StepPanel />
      </>
    ),
    mounts: <ContainerMountsPanel />,
    log: <LogPanel />,
  };
  return (
    <div className="debugger-main">
      <div className="debugger-upper" style={{ height: `${upper}%` }}>
        {hasFinding && <FindingBanner />}
        <TimelinePanel overlay={(scale) => <ForkMark played={played} scale={scale} />} />
      </div>
      <Splitter label="Height of the timeline" axis="y" value={upper} min={20} max={90} onChange={setUpper} />
      <div className="details">
        <Transport>
          <Tabs id={id} label="Details" tabs={TABS} current={tab} onChange={setTab} />
        </Transport>
        <TabPanel id={id} current={tab} className="details-body">
          <ErrorBoundary key={tab}>
            <div className="tiles play-tiles">{panels[tab]}</div>
          </ErrorBoundary>
        </TabPanel>
      </div>
    </div>
  );
}
