import { figureOf } from '@warledger/shared/1-core/figures/figure';
import { plain, signed } from '@warledger/shared/1-core/text/format';
import { weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import type { Outlook } from '@warledger/shared/4-time/outlook/outlook';
import type { TreasuryWeek } from '@warledger/shared/5-papers/history/weeks';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'wouter';
import { polityInk } from '../../1-base/theme/colours';
import { Explained } from '../../2-kit/Explained';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { PolityMark } from '../../2-kit/PolityMark';
import { useTreasuryWeeks } from '../../3-session/index/hooks';
import { useWar } from '../../3-session/mirror/hooks';
import { Prospect } from '../../4-parts/polity/Prospect';
import { useOutlooks } from '../../4-parts/polity/use-outlook';
import { Trend, type WeekBalance } from './Trend';
import classes from './war-room.module.css';

const WEEKS_BEHIND = 26;
const WEEKS_AHEAD = 13;
/** More would wrap, and push the decisions off a small screen. */
const MOST_CARDS = 4;

interface Props {
  outlook: Outlook;
  weeks: TreasuryWeek[] | undefined;
}

export function Treasuries(): ReactNode {
  const outlooks = useOutlooks();
  const weeks = useTreasuryWeeks(weekOf(useWar().day) - WEEKS_BEHIND);
  const each = (View: ComponentType<Props>): ReactNode =>
    outlooks.map((outlook) => <View key={outlook.polity.id} outlook={outlook} weeks={weeks?.get(outlook.polity.id)} />);
  if (outlooks.length <= MOST_CARDS) return <div className={classes.cards}>{each(Card)}</div>;
  return (
    <Panel flush flex="none">
      <ul className={classes.lines} aria-label="Treasuries">
        {each(Row)}
      </ul>
    </Panel>
  );
}

function Card({ outlook, weeks }: Props): ReactNode {
  const { polity } = outlook;
  return (
    <Panel band={polityInk(polity.colour)}>
      <Heading polity={polity} />
      <div className={classes.purse}>
        <div>
          <Balance polity={polity} />
          <Net outlook={outlook} />
        </div>
        <Balances outlook={outlook} weeks={weeks} height={62} />
      </div>
      <Prospect outlook={outlook} />
    </Panel>
  );
}

function Row({ outlook, weeks }: Props): ReactNode {
  return (
    <li>
      <Heading polity={outlook.polity} />
      <Balance polity={outlook.polity} />
      <Net outlook={outlook} />
      <Balances outlook={outlook} weeks={weeks} height={28} />
      <Prospect outlook={outlook} inline />
    </li>
  );
}

function Heading({ polity }: { polity: Polity }): ReactNode {
  return (
    <h2 className={classes.polity}>
      <PolityMark polity={polity} size={20} />
      <Link to={`/polity/${polity.id}`} aria-label={polity.name}>
        <Name>{polity.name}</Name>
      </Link>
    </h2>
  );
}

function Balance({ polity }: { polity: Polity }): ReactNode {
  return (
    <div className={classes.treasury}>
      {plain(polity.treasury)} <small>BP</small>
    </div>
  );
}

function Net({ outlook: { income, consumption } }: { outlook: Outlook }): ReactNode {
  const net = figureOf([...income.terms, { label: 'Consumption', amount: 0 - consumption.value }]);
  return (
    <span style={{ color: net.value < 0 ? 'var(--loss)' : 'var(--gain)' }}>
      <Explained label="Each week" figure={net} format={signed} /> a week
    </span>
  );
}

/** Half a year behind, today as a dot, and a quarter ahead. The Polity screen has the chart with its axes. */
function Balances({ outlook: { polity, balances }, weeks = [], height }: Props & { height: number }): ReactNode {
  const thisWeek = weekOf(useWar().day);
  const closed = weeks.filter(({ week }) => week < thisWeek);
  return (
    <Trend
      label={`Trend of the treasury of ${polity.name}`}
      past={[...closed.map(({ week, balance }): WeekBalance => [week, balance]), [thisWeek - 0.5, polity.treasury]]}
      ahead={balances.slice(0, WEEKS_AHEAD).map((balance, off) => [thisWeek + off, balance])}
      ink={polityInk(polity.colour)}
      height={height}
    />
  );
}
