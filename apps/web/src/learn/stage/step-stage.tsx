import type { Pod } from '@mountscope/core';
import { type ReactNode, useState } from 'react';
import { DebuggerContext } from '../../debugger/context.ts';
import { podOf } from '../../debugger/relations.ts';
import { createDebuggerStore } from '../../debugger/store.ts';
import { logOfLines } from '../../log/log-source.ts';
import { FindingBanner } from '../../panels/finding-banner.tsx';
import { NamesPanel } from '../../panels/names-panel.tsx';
import { StateChart } from '../../panels/state-chart.tsx';
import { StepPanel } from '../../panels/step-panel.tsx';
import { WorldPanel } from '../../panels/world-panel.tsx';
import { TruthPanel } from '../../play/truth-panel.tsx';
import { MountLab } from '../propagation/mount-lab.tsx';
import type { LessonStep, Part } from '../story/lesson.ts';
import { containersOf } from '../story/mounts-of.ts';
import { type Scene, sceneOf } from '../story/scene.ts';
import { DebuggerStage } from './debugger-stage.tsx';
import { LinePanel } from './line-panel.tsx';
import { PodSpecPanel } from './pod-spec-panel.tsx';
import { RuntimeMountsPanel } from './runtime-mounts-panel.tsx';
import { StageBar } from './stage-bar.tsx';
import { Stepper, TimelineCard } from './timeline-card.tsx';

const selectedPod = ({ timeline, position: { selection } }: Scene): Pod | null =>
  selection && podOf(timeline, selection);

const hasArrived = ({ timeline }: Scene, uid: string | null | undefined) =>
  timeline.pods.some((pod) => pod.uid === uid);

/** `asking`: the step's question is still open. */
const PARTS: Readonly<Record<Part, (scene: Scene, asking: boolean) => ReactNode>> = {
  timeline: () => <TimelineCard />,
  finding: () => <FindingBanner />,
  world: () => <WorldPanel />,
  'state-chart': () => <StateChart />,
  step: () => <StepPanel />,
  names: () => <NamesPanel />,
  line: () => <LinePanel />,
  disk: ({ run }) => <TruthPanel history={run.simulation.history} />,
  'pod-spec': (scene) => {
    const { manifests } = scene.run.simulation;
    const pods = manifests.pods.filter(({ metadata }) => hasArrived(scene, metadata.uid));
    return <PodSpecPanel manifests={manifests} pods={pods} />;
  },
  'runtime-mounts': (scene) => (
    <RuntimeMountsPanel
      title="What the runtime is asked to mount"
      containers={containersOf(scene.run).filter(({ podUid }) => podUid === selectedPod(scene)?.uid)}
    />
  ),
  'mount-trees': ({ run, actions }, asking) => <MountLab run={run} actions={actions} locked={asking} />,
};

function staged(step: LessonStep, answered: boolean) {
  const scene = sceneOf(step, answered);
  const store = createDebuggerStore(scene.timeline, logOfLines(scene.run.files.map(({ lines }) => lines)));
  const { selection } = scene.position;
  store.setState({ ...scene.position, scope: 'all', sought: selection && { entity: selection } });
  return { scene, store };
}

/** The panels that a step needs, on its run so far, with one of them lit. */
export function StepStage({ step, answered }: { readonly step: LessonStep; readonly answered: boolean }) {
  const [{ scene, store }] = useState(() => staged(step, answered));
  return (
    <DebuggerContext value={store}>
      <DebuggerStage>
        <StageBar label={step.run.label}>{scene.show.includes('timeline') && <Stepper />}</StageBar>
        <div className="cards">
          {scene.show.map((part) => (
            <div key={part} className="card" data-card={part} data-lit={part === scene.light}>
              {PARTS[part](scene, step.predict !== undefined && !answered)}
            </div>
          ))}
        </div>
      </DebuggerStage>
    </DebuggerContext>
  );
}
