import { memo, useEffect, useState } from 'react';
import { useTimeline } from '../debugger/context.ts';
import { isTimed, wholeSpan } from '../debugger/span.ts';
import { Empty } from '../ui/panel.tsx';
import type { StateCounts } from './chart-data.ts';
import { DurationsChart } from './durations-chart.tsx';
import { RetriesChart } from './retries-chart.tsx';
import { StatesChart } from './states-chart.tsx';
import { useChartData } from './use-chart-data.ts';
import './charts.css';

const NOTHING: readonly StateCounts[] = [];
const States = memo(StatesChart);
const Durations = memo(DurationsChart);
const Retries = memo(RetriesChart);

/** Charts of the lanes and the span that the timeline shows. Import it lazily: recharts is large. */
export function ChartsPanel() {
  const timeline = useTimeline();
  const data = useChartData();
  // recharts draws a chart in one task, so they appear one after another, and the first starts empty.
  const [drawn, setDrawn] = useState(1);
  useEffect(() => {
    if (!data || drawn === 3) return;
    const timer = setTimeout(setDrawn, 50, drawn + 1);
    return () => clearTimeout(timer);
  }, [data, drawn]);
  if (!isTimed(timeline)) return <Empty>The input has no times, so there is nothing to chart.</Empty>;
  return (
    <div className="charts tiles" data-part="charts" aria-busy={!data}>
      <States states={data?.states ?? NOTHING} span={data?.span ?? wholeSpan(timeline)} />
      {data && drawn > 1 && <Durations operations={data.operations} />}
      {data && drawn > 2 && <Retries retries={data.retries} failures={data.failures} span={data.span} />}
    </div>
  );
}
