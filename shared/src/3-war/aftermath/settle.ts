import type { Fate } from '../../2-rules/engine/outcome';
import { troopFigures } from '../../2-rules/figures/troop-figures';
import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import type { Cost } from '../battle/report';
import type { Draft } from '../campaign/draft';
import type { Retreat } from '../conquest/retreat';
import { freshUnit, isUnderArms, patternOf } from '../forces/unit';
import { unitFigures } from '../forces/unit-figures';
import type { Reveal, Unit } from '../forces/unit-records';
import { byKey } from '../government/scores';
import { scoresOf } from '../government/sheet';
import type { Scores } from '../polity/checks';
import { ATTRIBUTES, type Attribute } from '../polity/records';
import { standing } from '../realm/spots';
import { spotOf } from '../realm/whereabouts';
import { type AftermathLine, Checklist } from './checklist';
import type { AftermathChoice } from './choices';
import { type CommanderResult, settleCommander } from './commander-fate';
import type { Participant } from './ending';
import { retreatFromField } from './falling-back';
import { carryAilments, spendGear } from './lasting';
import { acceptMercy } from './mercy';
import type { Surroundings, UnitReckoning } from './reckoning';
import { takeSpoils } from './spoils';
import { meetFate } from './unit-fate';

/** What the aftermath made of one of a battle's units. */
export interface Settled {
  participant: Participant;
  /** The campaign's record as it was before; none for a throwaway, or for spawn that is not kept. */
  unit: Unit | null;
  fate: Fate;
  commander?: CommanderResult;
  /** What its polity lost by it. */
  cost: Cost | null;
  revealed: Reveal;
  lines: AftermathLine[];
}

/**
 * Applies a finished battle to one unit, its commander and its polity. It reads nothing that settling another unit
 * writes, so a screen can work out each unit alone.
 */
export function settle(
  war: Draft,
  participant: Participant,
  choice: AftermathChoice,
  { captors, healer, retreat }: Surroundings,
): Settled {
  const { label, outcome, polity, scores, commander, luck } = participant;
  const list = new Checklist(choice, war.dice, luck);
  const expected = choice.fate ?? outcome.fate;
  const unit = participant.enlisted ?? keepSpawn(war, list, participant);
  if (!unit) {
    const revealed = polity?.players ? 'scouted' : sightAfter(list, participant);
    return { participant, unit, fate: expected, cost: null, revealed, lines: list.lines };
  }
  const before = polity && scoresOf(war, polity.id);
  const result = settleUnit(
    { war, list, unit: unit.id, label, polity, scores, commander, outcome, captors, healer },
    expected,
    retreat,
  );
  if (!polity?.players) war.patch(unit.id, { revealed: sightAfter(list, participant) });
  const after = war.get(unit.id);
  const cost = polity &&
    before && {
      polity: polity.id,
      name: before.name,
      bp: lostBp(unit, after),
      ...attributesLost(before, scoresOf(war, polity.id)),
    };
  return { participant, unit, ...result, cost, revealed: after.revealed, lines: list.lines };
}

/** What each polity lost by all of its units. */
export function costsOf(settled: readonly Settled[]): Cost[] {
  const costs = new Map<Cost['polity'], Cost>();
  for (const { cost } of settled) {
    if (!cost) continue;
    const sum = costs.get(cost.polity);
    if (!sum) costs.set(cost.polity, { ...cost });
    else for (const part of ['bp', 'economy', 'loyalty', 'stability'] as const) sum[part] += cost[part];
  }
  return [...costs.values()];
}

function settleUnit(
  reckoning: UnitReckoning,
  expected: Fate,
  retreat: Retreat | null,
): Pick<Settled, 'fate' | 'commander'> {
  const { war, unit: id } = reckoning;
  war.patch(id, { fought: true });
  spendGear(reckoning, expected !== 'destroyed');
  const ransom = reckoning.commander ? unitFigures(war, war.get(id)).consumption.value : 0;
  const fate = meetFate(reckoning);
  retreatFromField(reckoning, fate, retreat);
  const commander = settleCommander(reckoning, fate === 'destroyed', ransom);
  if (fate === 'victorious') takeSpoils(reckoning);
  if (isUnderArms(war.get(id))) {
    carryAilments(reckoning);
    acceptMercy(reckoning);
  }
  return { fate, commander };
}

/** Spawn that lived join their maker's army. Those that did not were never the polity's to lose. */
function keepSpawn(war: Draft, list: Checklist, { troops, outcome, sire, revealed }: Participant): Unit | null {
  if (!sire || outcome.status === 'defeated') return null;
  if (!list.offer('spawn', `Raised by ${sire.name}, and joins the roster at no price.`)) return null;
  return war.add('unit', standing({ ...freshUnit(patternOf(troops), sire.polity), revealed }, spotOf(war, sire)));
}

function sightAfter(list: Checklist, { witnessed, revealed }: Participant): Reveal {
  const comesIntoView = witnessed && revealed === 'unknown' && list.offer('seen', 'The players have now seen it.');
  return comesIntoView ? 'seen' : revealed;
}

function attributesLost(before: Scores, after: Scores): Record<Attribute, number> {
  return byKey(ATTRIBUTES, (each) => Math.max(0, before[each].value - after[each].value));
}

function lostBp(before: Unit, after: Unit): number {
  if (after.status === 'disbanded') return SIZE_TABLE[before.size].musterPrice;
  const priceOf = (unit: Unit): number => troopFigures(unit).price.value;
  if (!isUnderArms(after)) return priceOf(before);
  return after.size === before.size && after.resources === before.resources ? 0 : priceOf(before) - priceOf(after);
}
