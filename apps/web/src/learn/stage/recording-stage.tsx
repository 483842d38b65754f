import { useState } from 'react';
import { DebuggerContext, useDebugger } from '../../debugger/context.ts';
import { placeOf } from '../../debugger/place.ts';
import { ContainerMountsPanel } from '../../panels/container-mounts-panel.tsx';
import { FindingBanner } from '../../panels/finding-banner.tsx';
import { Choice } from '../../ui/choice.tsx';
import type { Lesson, Recording } from '../story/lesson.ts';
import { DebuggerStage } from './debugger-stage.tsx';
import { LinePanel } from './line-panel.tsx';
import { StageBar } from './stage-bar.tsx';
import { Stepper, TimelineCard } from './timeline-card.tsx';
import { useRecording } from './use-recording.ts';

function Panels({ recording: { sample, finding, mounts } }: { readonly recording: Recording }) {
  const place = useDebugger((state) => String(placeOf(state.timeline, state)));
  const cards = mounts
    ? { 'container-mounts': <ContainerMountsPanel />, timeline: <TimelineCard /> }
    : { ...(finding && { finding: <FindingBanner /> }), timeline: <TimelineCard />, line: <LinePanel /> };
  return (
    <>
      <div className="cards">
        {Object.entries(cards).map(([name, panel]) => (
          <div key={name} className="card" data-card={name}>
            {panel}
          </div>
        ))}
      </div>
      <div className="stage-bar">
        <a href={`#/sample/${sample}?${place}`} target="_blank" rel="noreferrer">
          Open it in the full debugger, in a new tab
        </a>
        <Stepper />
      </div>
    </>
  );
}

/** The recordings of real kubelets that show what the lesson did. */
export function RecordingStage({ recordings }: { readonly recordings: Lesson['real']['recordings'] }) {
  const [sample, setSample] = useState(recordings[0].sample);
  const recording = recordings.find((one) => one.sample === sample) ?? recordings[0];
  const read = useRecording(recording);
  const options = recordings.map((one) => ({ key: one.sample, title: /\d+\.\d+/.exec(one.sample)?.[0] ?? one.sample }));
  return (
    <div className="stage" data-part="recording">
      <StageBar label={sample} real>
        {options.length > 1 && <Choice label="Version" options={options} current={sample} onChange={setSample} />}
      </StageBar>
      {read === null || typeof read === 'string' ? (
        <p className="muted" role="status">
          {read ?? 'Reading the recording…'}
        </p>
      ) : (
        <DebuggerContext value={read}>
          <DebuggerStage>
            <Panels recording={recording} />
          </DebuggerStage>
        </DebuggerContext>
      )}
    </div>
  );
}
