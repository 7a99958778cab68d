import { toCsv } from '../../1-core/text/csv';
import type { Id } from '../../1-core/values/ids';
import type { Fate } from '../../2-rules/engine/outcome';
import type { BattleResult, SideIndex } from '../../2-rules/engine/state';
import { inWords } from '../../2-rules/model/words';
import { ruleSetIn } from '../../2-rules/rule-sets/rule-sets';
import type { Report, ReportedUnit } from '../../3-war/battle/report';
import { dateOf, weekOf } from '../../3-war/calendar/dates';
import type { Settings } from '../../3-war/campaign/settings';

export type ForceSummary = Omit<ReportedUnit, 'hpByRound'>;

/** A report without its bulk: enough for lists, service records and charts. */
export interface BattleSummary extends Omit<Report, 'setup' | 'phases' | 'aftermath' | 'forces' | 'scenes'> {
  forces: ForceSummary[];
}

export type BattleOutcome = 'won' | 'drawn' | 'lost';
export const BATTLE_OUTCOMES: readonly BattleOutcome[] = ['won', 'drawn', 'lost'];
export const OUTCOME_NAMES: Record<BattleOutcome, string> = { won: 'Won', drawn: 'Drawn', lost: 'Lost' };

export const ROLES = ['Attacker', 'Defender'] as const;

export type Belligerent = Id<'polity'> | Id<'unit'> | Id<'commander'>;

export function summaryOf(report: Report): BattleSummary {
  const { id, name, day, place, hex, sides, forces, winner, ending, rounds, odds, cost } = report;
  const slim = forces.map(({ hpByRound: _, ...force }) => force);
  return { id, name, day, place, ...(hex && { hex }), sides, forces: slim, winner, ending, rounds, odds, cost };
}

export function fightersOf({ polity, unit, commander }: ForceSummary): Belligerent[] {
  return [polity, unit, commander?.id].filter((id) => id != null);
}

/** The first force that a polity fielded, a unit was, or a commander led. */
export function forceOf({ forces }: BattleSummary, fighter: Belligerent): ForceSummary | undefined {
  return forces.find((force) => fightersOf(force).includes(fighter));
}

export function outcomeFor({ winner }: BattleResult, side: SideIndex): BattleOutcome {
  return winner === null ? 'drawn' : winner === side ? 'won' : 'lost';
}

export function outcomeCounts(outcomes: readonly BattleOutcome[]): number[] {
  return BATTLE_OUTCOMES.map((outcome) => outcomes.filter((each) => each === outcome).length);
}

/** Such as "Aldmark won" or "Drawn by truce". */
export function resultOf({ winner, ending, sides }: BattleSummary): string {
  if (winner !== null) return `${sides[winner].name} won${ending === 'surrender' ? ' by surrender' : ''}`;
  return ending === 'truce' || ending === 'stalemate' ? `Drawn by ${ending}` : 'Drawn';
}

const SIDE_COLUMNS = ['', '{polities}', '{units}', 'hp before', 'hp after', 'routed', 'destroyed', 'BP lost', 'odds %'];

export function battlesCsv(
  settings: Pick<Settings, 'calendar' | 'ruleSet'>,
  battles: readonly BattleSummary[],
  locale: string,
): string {
  const { words } = ruleSetIn(settings);
  const sideColumns = ROLES.flatMap((role) => SIDE_COLUMNS.map((each) => inWords(words, `${role} ${each}`.trim())));
  return toCsv(
    ['Week', 'Date', 'Battle', 'Place', 'Result', 'Rounds', ...sideColumns],
    battles.map((battle) => [
      weekOf(battle.day),
      dateOf(settings.calendar, battle.day),
      battle.name,
      battle.place ?? '',
      resultOf(battle),
      battle.rounds,
      ...sideCells(battle, 0),
      ...sideCells(battle, 1),
    ]),
    locale,
  );
}

function sideCells({ sides, forces, cost, odds }: BattleSummary, side: SideIndex): (string | number)[] {
  const { name, polities } = sides[side];
  const own = forces.filter((force) => force.side === side);
  const met = (fate: Fate): number => own.filter((force) => force.fate === fate).length;
  return [
    name,
    polities.map((polity) => polity.name).join('; '),
    own.length,
    own.reduce((sum, force) => sum + force.hpBefore, 0),
    own.reduce((sum, force) => sum + force.hpAfter, 0),
    met('routed'),
    met('destroyed'),
    cost.reduce((sum, { polity, bp }) => (polities.some(({ id }) => id === polity) ? sum + bp : sum), 0),
    odds ? Math.round((100 * odds.wins[side]) / odds.trials) : '',
  ];
}
