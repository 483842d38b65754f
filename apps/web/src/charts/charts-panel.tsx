import { useTimeline } from '../debugger/context.ts';
import { isTimed } from '../debugger/span.ts';
import { Empty } from '../ui/panel.tsx';
import { DurationsChart } from './durations-chart.tsx';
import { RetriesChart } from './retries-chart.tsx';
import { StatesChart } from './states-chart.tsx';
import { useChartData } from './use-chart-data.ts';
import './charts.css';

/** Charts of the lanes and the span that the timeline shows. Import it lazily: recharts is large. */
export function ChartsPanel() {
  const timed = isTimed(useTimeline());
  const data = useChartData();
  if (!timed) return <Empty>The input has no times, so there is nothing to chart.</Empty>;
  if (!data) return <Empty>Counting…</Empty>;
  return (
    <div className="charts tiles" data-part="charts">
      <StatesChart states={data.states} span={data.span} />
      <DurationsChart operations={data.operations} />
      <RetriesChart retries={data.retries} failures={data.failures} span={data.span} />
    </div>
  );
}
