import { weekOf } from '@warledger/shared/calendar/dates';
import type { TreasuryWeek } from '@warledger/shared/chronicle/weeks';
import { figureOf } from '@warledger/shared/figures/figure';
import { plain, signed } from '@warledger/shared/figures/format';
import { netOf, type Outlook } from '@warledger/shared/upkeep/outlook';
import type { ReactNode } from 'react';
import { Area, ComposedChart, Line, ReferenceDot, XAxis, YAxis } from 'recharts';
import { Link } from 'wouter';
import { Explained } from '../kit/Explained';
import { Panel } from '../kit/Panel';
import { PolityMark } from '../kit/PolityMark';
import { Prospect } from '../polity/Prospect';
import { useWar } from '../session/hooks';
import { polityInk } from '../theme/colours';
import classes from './war-room.module.css';

const WEEKS_BEHIND = 26;
const WEEKS_AHEAD = 13;

interface Props {
  outlook: Outlook;
  weeks: TreasuryWeek[] | undefined;
}

export function TreasuryCard({ outlook, weeks }: Props): ReactNode {
  const { polity, income, consumption } = outlook;
  const net = figureOf([...income.terms, { label: 'Consumption', amount: 0 - consumption.value }]);
  return (
    <Panel band={polityInk(polity.colour)}>
      <h2 className={classes.polity}>
        <PolityMark polity={polity} size={20} />
        <Link to={`/polity/${polity.id}`}>{polity.name}</Link>
      </h2>
      <div className={classes.purse}>
        <div>
          <div className={classes.treasury}>
            {plain(polity.treasury)} <small>BP</small>
          </div>
          <span style={{ color: netOf(outlook) < 0 ? 'var(--loss)' : 'var(--gain)' }}>
            <Explained label="Each week" figure={net} format={signed} /> a week
          </span>
        </div>
        <Trend outlook={outlook} weeks={weeks} />
      </div>
      <Prospect outlook={outlook} />
    </Panel>
  );
}

/** Half a year behind, today as a dot, and a quarter ahead. The Polity screen has the chart with its axes. */
function Trend({ outlook: { polity, balances }, weeks = [] }: Props): ReactNode {
  const today = weekOf(useWar().day) - 0.5;
  const ink = polityInk(polity.colour);
  const closed = weeks.filter(({ week }) => week < today).slice(-WEEKS_BEHIND);
  const points = [
    ...closed.map(({ week, balance }) => ({ week, past: balance })),
    { week: today, past: polity.treasury, ahead: polity.treasury },
    ...balances.slice(0, WEEKS_AHEAD).map((ahead, off) => ({ week: today + 0.5 + off, ahead })),
  ];
  return (
    <div role="img" aria-label={`Trend of the treasury of ${polity.name}`} className={classes.trend}>
      <ComposedChart
        responsive
        width="100%"
        height={62}
        data={points}
        margin={{ top: 5, right: 2, bottom: 4, left: 5 }}
        accessibilityLayer={false}
      >
        <XAxis
          dataKey="week"
          type="number"
          domain={['dataMin', 'dataMax']}
          height={1}
          tick={false}
          stroke="var(--rule-strong)"
        />
        <YAxis hide domain={[0, 'dataMax']} />
        <Area
          dataKey="past"
          stroke={ink}
          strokeWidth={1.75}
          fill={ink}
          fillOpacity={0.14}
          isAnimationActive={false}
          activeDot={false}
        />
        <Line
          dataKey="ahead"
          stroke={ink}
          strokeWidth={1.5}
          strokeDasharray="3 3"
          dot={false}
          isAnimationActive={false}
          activeDot={false}
        />
        <ReferenceDot x={today} y={polity.treasury} r={3.5} fill={ink} stroke="var(--sheet)" />
      </ComposedChart>
    </div>
  );
}
