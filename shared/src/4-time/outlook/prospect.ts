import { bp, counted } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { weekOf } from '../../3-war/calendar/dates';
import type { War } from '../../3-war/campaign/war';
import { leviesTaxes } from '../../3-war/government/taxes';
import { politiesOf } from '../../3-war/polity/standing';
import { HORIZON_WEEKS } from './look-ahead';
import { netOf, type Outlook, outlooksOf } from './outlook';

const NEAR_WEEKS = 8;

/** A polity's outlook in one line. */
export interface Prospect {
  tone: 'gain' | 'warn' | 'loss';
  headline: string;
}

/** An average hides the weeks in which the tax check fails, so each outlook is set beside one in which all of them do. */
export function prospectsOf(war: War, outlooks: readonly Outlook[]): Map<Id<'polity'>, Prospect> {
  const taxed = politiesOf(war).some((polity) => leviesTaxes(war, polity));
  const untaxed = taxed ? outlooksOf(war, { taxes: 'none', weeks: NEAR_WEEKS }) : outlooks;
  return new Map(
    outlooks.map((outlook, row) => [outlook.polity.id, prospectOf(war, outlook, untaxed[row] ?? outlook)]),
  );
}

/** "this week", "next week" or "in week 31 (4 weeks away)". */
export function inWeek(war: War, week: number): string {
  const off = week - weekOf(war.day);
  return ['this week', 'next week'][off] ?? `in week ${week} (${counted(off, 'week')} away)`;
}

function prospectOf(war: War, outlook: Outlook, untaxed: Outlook): Prospect {
  const { dryWeek, arrears, clearWeek } = outlook;
  const near = dryWeek !== null && dryWeek - weekOf(war.day) < NEAR_WEEKS;
  if (untaxed.dryWeek !== null && untaxed.dryWeek < (dryWeek ?? Number.POSITIVE_INFINITY)) {
    return { tone: near ? 'loss' : 'warn', headline: `Without taxes, runs dry ${inWeek(war, untaxed.dryWeek)}` };
  }
  if (dryWeek !== null) return { tone: near ? 'loss' : 'warn', headline: `Runs dry ${inWeek(war, dryWeek)}` };
  if (arrears > 0 && clearWeek === null) return { tone: 'loss', headline: `Cannot clear ${bp(arrears)} of arrears` };
  if (arrears > 0) return { tone: 'warn', headline: `${bp(arrears)} of arrears, clear by week ${clearWeek}` };
  if (netOf(outlook) < 0) return { tone: 'gain', headline: `Lasts beyond ${HORIZON_WEEKS} weeks` };
  return { tone: 'gain', headline: netOf(untaxed) < 0 ? 'Average taxes cover its costs' : 'Income covers its costs' };
}
