import { listed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { War } from '../../3-war/campaign/war';
import { someOf } from '../../3-war/forces/labels';
import { leviesTaxes } from '../../3-war/government/taxes';
import type { Assumptions } from './look-ahead';
import { type Leaving, type Outlook, outlooksOf } from './outlook';

const MOST_WEEKS_NAMED = 3;

/** How a run of weeks goes for a polity, if nothing stops it. */
interface Run {
  balance: number;
  /** In a word or two, or null if all goes well. */
  trouble: string | null;
  /** Who goes unpaid or leaves, and when. */
  warnings: string[];
}

/** Taxes are taken at their average, and then as failing, since the dice may lose units that the average keeps. */
export function runsOf(war: War, assumptions: Omit<Assumptions, 'taxes'>): Map<Id<'polity'>, Run> {
  const outlooks = outlooksOf(war, { ...assumptions, battles: 'open' });
  const taxed = outlooks.some(({ polity }) => leviesTaxes(war, polity));
  const untaxed = taxed ? outlooksOf(war, { ...assumptions, battles: 'open', taxes: 'none' }) : outlooks;
  return new Map(outlooks.map((outlook, row) => [outlook.polity.id, runOf(war, outlook, untaxed[row] ?? outlook)]));
}

function runOf(war: War, outlook: Outlook, untaxed: Outlook): Run {
  const { polity, balances, dryWeek } = outlook;
  const leavers = leaversOf(outlook);
  const atRisk = leaversOf(untaxed).flatMap(({ unit }) => (outlook.leaving.has(unit.id) ? [] : unit));
  const warnings = [
    dryWeek !== null &&
      `${leviesTaxes(war, polity) ? 'On average taxes, ' : ''}${polity.name} first falls short in week ${dryWeek}.`,
    leavers.length > 0 && `It loses ${weekByWeek(war, leavers)}.`,
    atRisk.length > 0 &&
      `If its tax checks fail, it could ${leavers.length > 0 ? 'also ' : ''}lose ${someOf(war, atRisk)}.`,
  ];
  const troubles = [
    leavers.length > 0 && `${leavers.length} leaving`,
    atRisk.length > 0 && `${atRisk.length} may leave`,
    dryWeek !== null && 'Runs dry',
  ];
  return {
    balance: balances.at(-1) ?? polity.treasury,
    trouble: troubles.find((trouble) => trouble !== false) ?? null,
    warnings: warnings.filter((warning) => warning !== false),
  };
}

function leaversOf({ leaving }: Outlook): Leaving[] {
  return [...leaving.values()].filter(({ departure }) => departure !== 'lingers');
}

function weekByWeek(war: War, leavers: readonly Leaving[]): string {
  const weeks = [...new Set(leavers.map(({ week }) => week))].slice(0, MOST_WEEKS_NAMED);
  const goingIn = (during: (week: number) => boolean): string =>
    someOf(
      war,
      leavers.flatMap(({ unit, week }) => (during(week) ? unit : [])),
    );
  const later = goingIn((week) => !weeks.includes(week));
  const named = weeks.map((week) => `${goingIn((each) => each === week)} in week ${week}`);
  return listed(later ? [...named, `${later} after that`] : named);
}
