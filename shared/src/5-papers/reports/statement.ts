import { bp, plain, signed } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import { dateOf, weeksClosedBy } from '../../3-war/calendar/dates';
import type { War } from '../../3-war/campaign/war';
import type { Polity } from '../../3-war/polity/records';
import { detailOf, type LedgerRow } from '../../3-war/treasury/ledger';
import { CATEGORY_NAMES, LEDGER_CATEGORIES } from '../../3-war/treasury/records';
import { datesOf } from '../history/span';
import { flowOf, type TreasuryWeek } from '../history/weeks';
import { type Audience, type Block, column, numeric, type Printout, paragraph, section, table } from './printout';
import { isOpenTo, termsShownTo } from './secrets';

interface Books {
  polity: Polity;
  week: number;
  /** That week's rows, oldest first. */
  rows: readonly LedgerRow[];
  weeks: readonly TreasuryWeek[];
}

const WEEKS_CHARTED = 26;

export function treasuryStatement(war: War, audience: Audience, { polity, week, rows, weeks }: Books): Printout {
  if (!isOpenTo(war, audience, polity.id)) refuse(`${polity.name} is not the players’, so its books are secret`);
  const { balance } =
    weeks.find((each) => each.week === week) ?? refuse(`${polity.name} had no treasury in week ${week}`);
  const { moneyIn, moneyOut } = flowOf(rows);
  const { calendar, name } = war.settings;
  const closed = week <= weeksClosedBy(war.day);
  const sums = (lines: readonly LedgerRow[]): string[] => {
    const flow = flowOf(lines);
    return [plain(flow.moneyIn), plain(flow.moneyOut), signed(flow.moneyIn - flow.moneyOut)];
  };
  const categories = LEDGER_CATEGORIES.filter((category) => rows.some((row) => row.category === category));

  return {
    kind: 'Treasury statement',
    title: `${polity.name}, week ${week}`,
    subtitle: datesOf(calendar, { fromWeek: week, toWeek: week }) + (closed ? '' : ', not yet closed'),
    campaign: name,
    audience,
    blocks: [
      paragraph(
        `The week opened with ${bp(balance - moneyIn + moneyOut)}. ${bp(moneyIn)} came in and ${bp(moneyOut)} went out, which ${closed ? 'left' : 'leaves'} ${bp(balance)}.`,
        'lead',
      ),
      ...section('By category', [
        table(
          ['Category', numeric('In', 12), numeric('Out', 12), numeric('Net', 12)],
          categories.map((each) => [CATEGORY_NAMES[each], ...sums(rows.filter((row) => row.category === each))]),
          ['All', ...sums(rows)],
        ),
      ]),
      ...section('Left unpaid', [
        table(
          ['Owed for', numeric('BP', 12)],
          rows.flatMap(({ label, unpaid }) => (unpaid ? [[label, plain(unpaid)]] : [])),
        ),
      ]),
      ...section('Ledger', [
        table(
          [column('Date', 19), column('Category', 14), 'Entry', numeric('BP', 12), numeric('Balance', 12)],
          rows.map((row) => [
            dateOf(calendar, row.day),
            CATEGORY_NAMES[row.category],
            { text: row.label, note: detailFor(audience, row) },
            signed(row.amount),
            plain(row.balance),
          ]),
        ),
      ]),
      ...trend(polity, weeks.filter((each) => each.week <= week).slice(-WEEKS_CHARTED)),
    ],
  };
}

function detailFor(audience: Audience, row: LedgerRow): string {
  return detailOf({ ...row, causes: row.causes && termsShownTo(audience, row.causes) });
}

function trend({ name }: Polity, weeks: TreasuryWeek[]): Block[] {
  if (weeks.length < 2) return [];
  const points = weeks.map(({ week, balance }) => ({ x: week, values: [balance] }));
  const title = 'The treasury, week by week';
  return [{ type: 'chart', chart: { title, kind: 'line', xLabel: 'Week', unit: 'BP', series: [{ name }], points } }];
}
