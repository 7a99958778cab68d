import type { Id } from '../../1-core/values/ids';
import { USUAL_RULE_SET } from '../../2-rules/rule-sets/rule-sets';
import type { ReportedUnit } from '../../3-war/battle/report';
import { weekOf } from '../../3-war/calendar/dates';
import type { Polity, PolityColour } from '../../3-war/polity/records';
import type { Series, Untitled } from '../charts/chart';
import { type BattleOutcome, type BattleSummary, forceOf, outcomeCounts, outcomeFor } from './battles';
import type { WeekSpan } from './span';

const OUTCOME_SERIES: Series[] = [{ name: 'Won', tone: 'gain' }, { name: 'Drawn' }, { name: 'Lost', tone: 'loss' }];
/** As many lines as there are shapes to tell them apart. */
const MOST_LINES = 7;

export function outcomesChart(battles: readonly BattleSummary[], polity: Id<'polity'>, span: WeekSpan): Untitled {
  const fought = battles.flatMap((battle) => {
    const force = forceOf(battle, polity);
    return force ? [{ day: battle.day, outcome: outcomeFor(battle, force.side) }] : [];
  });
  const points = byWeek(fought, span, (some) => outcomeCounts(some.map(({ outcome }) => outcome)));
  return { kind: 'stack', xLabel: 'Week', unit: 'Battles', series: OUTCOME_SERIES, points };
}

/** The price of the troops and gear that each polity lost. */
export function lossesChart(battles: readonly BattleSummary[], polities: readonly Polity[], span: WeekSpan): Untitled {
  const points = byWeek(battles, span, (some) => {
    const costs = some.flatMap(({ cost }) => cost);
    return polities.map(({ id }) => costs.reduce((sum, { polity, bp }) => (polity === id ? sum + bp : sum), 0));
  });
  const series = polities.map(({ name, colour }) => ({ name, colour }));
  return { kind: 'stack', xLabel: 'Week', unit: 'BP lost', series, points };
}

/** Running totals over the battles whose opening odds were kept. A gap between the lines is luck, or generalship. */
export function expectationChart(battles: readonly BattleSummary[], { id, colour }: Polity): Untitled {
  const points = [{ x: 0, values: [0, 0] }];
  let [won, expected] = [0, 0];
  for (const battle of battles) {
    const side = forceOf(battle, id)?.side;
    if (side === undefined || !battle.odds) continue;
    won += battle.winner === side ? 1 : 0;
    expected += battle.odds.wins[side] / battle.odds.trials;
    points.push({ x: points.length, values: [won, Math.round(100 * expected) / 100] });
  }
  const series = [
    { name: 'Actual wins', colour },
    { name: 'Expected from the opening odds', dashed: true },
  ];
  return { kind: 'line', xLabel: 'Battle', unit: 'Wins', series, points: points.length > 1 ? points : [] };
}

/** The campaign's own commanders, most wins first, each under the latest name that they fought by. */
export function commandersChart(battles: readonly BattleSummary[]): Untitled {
  const records = new Map<Id<'commander'>, { name: string; outcomes: BattleOutcome[] }>();
  for (const battle of battles) {
    for (const { commander, side } of battle.forces) {
      if (!commander?.id) continue;
      const outcomes = records.get(commander.id)?.outcomes ?? [];
      outcomes.push(outcomeFor(battle, side));
      records.set(commander.id, { name: commander.name, outcomes });
    }
  }
  const points = [...records.values()]
    .map(({ name, outcomes }) => ({ x: name, values: outcomeCounts(outcomes) }))
    .sort(({ values: [wonA = 0, , lostA = 0] }, { values: [wonB = 0, , lostB = 0] }) => wonB - wonA || lostA - lostB);
  return { kind: 'ranking', xLabel: 'Commander', unit: 'Battles', series: OUTCOME_SERIES, points };
}

/** A line for each force, or one for them all if they are too many. Round 0 is the start of the battle. */
export function hpChart(
  forces: readonly (Pick<ReportedUnit, 'name' | 'hpByRound'> & { colour?: PolityColour })[],
  { units } = USUAL_RULE_SET.words,
): Untitled {
  const rounds = Math.max(0, ...forces.map(({ hpByRound }) => hpByRound.length));
  const together = forces.length > MOST_LINES;
  const points = Array.from({ length: rounds }, (_, x) => {
    const each = forces.map(({ hpByRound }) => hpByRound[x] ?? null);
    return { x, values: together ? [each.reduce<number>((sum, hp) => sum + (hp ?? 0), 0)] : each };
  });
  const series = together
    ? [{ name: `${forces.length} ${units} together`, colour: forces[0]?.colour }]
    : forces.map(({ name, colour }) => ({ name, colour }));
  return { kind: 'line', xLabel: 'Round', unit: 'hp', series, points };
}

/** A point for every week of the span, so that quiet weeks keep their width; or none, if all were quiet. */
function byWeek<T extends { day: number }>(
  things: readonly T[],
  { fromWeek, toWeek }: WeekSpan,
  measure: (some: T[]) => number[],
): Untitled['points'] {
  const weeks = Array.from({ length: toWeek - fromWeek + 1 }, (): T[] => []);
  for (const thing of things) weeks[weekOf(thing.day) - fromWeek]?.push(thing);
  return weeks.some((some) => some.length > 0)
    ? weeks.map((some, at) => ({ x: fromWeek + at, values: measure(some) }))
    : [];
}
