import { troopFigures, unitFigures } from '../../army/figures';
import type { Reveal, Unit } from '../../army/records';
import { SIZE_TABLE } from '../../army/sizes';
import { freshUnit, isUnderArms, patternOf } from '../../army/unit';
import type { Draft } from '../../campaign/draft';
import type { Id } from '../../campaign/ids';
import { natureOf } from '../../catalogue/nature';
import { type Fate, outcomeOf, type UnitOutcome } from '../../engine/outcome';
import type { BattleState, Combatant, SideIndex } from '../../engine/state';
import type { CommanderFate } from '../fates';
import type { BegunBattle } from '../records';
import { revealedIn } from '../reveal';
import { Checklist, type Line } from './checklist';
import type { Choice } from './choices';
import { settleCommander } from './commander-fate';
import { carryAilments, spendGear } from './lasting';
import type { Captors, Reckoning } from './reckoning';
import { takeSpoils } from './spoils';
import { meetFate } from './unit-fate';

/** What the aftermath made of one of a battle's units. */
export interface Settled {
  troops: Combatant;
  outcome: UnitOutcome;
  /** The campaign's record as it was before; none for a throwaway. */
  unit: Unit | null;
  commander: Id<'commander'> | null;
  fate: Fate;
  commanderFate?: CommanderFate;
  /** The price of the troops and gear that were lost. */
  lostBp: number;
  revealed: Reveal;
  lines: Line[];
}

/** Applies a finished battle to its units, their commanders and their polities. */
export function settle(war: Draft, battle: BegunBattle, state: BattleState, choices: readonly Choice[]): Settled[] {
  const { units: outcomes } = outcomeOf(state);
  const settled: Settled[] = [];
  const lists: Checklist[] = [];
  state.setup.units.forEach((troops, force) => {
    const outcome = outcomes[force] as UnitOutcome;
    const list = new Checklist(choices.find((choice) => choice.force === force) ?? { force }, war.dice);
    const enlisted = battle.enlisted.find(({ unit }) => unit === troops.ref);
    const maker = troops.spawnOf === undefined ? null : settled[troops.spawnOf]?.unit;
    const unit = enlisted ? war.get(enlisted.unit) : maker ? keepSpawn(war, list, troops, outcome, maker) : null;
    const fate = list.choice.fate ?? outcome.fate;
    const commander = enlisted?.commander ?? null;
    const revealed = revealedIn(war, battle, force);
    settled.push({ troops, outcome, unit, commander, fate, lostBp: 0, revealed, lines: list.lines });
    lists.push(list);
  });

  const witnessed = settled.some(({ unit }) => unit?.polity && war.get(unit.polity).players);
  return settled.map((each, force) => {
    const { unit, commander, outcome, troops } = each;
    if (!unit) return witnessed && each.revealed === 'unknown' ? { ...each, revealed: 'seen' } : each;
    const list = lists[force] as Checklist;
    const captors = captorsOf(settled, troops.side, unit, state);
    const result = settleUnit({ war, list, unit: unit.id, commander, outcome, captors }, each.fate);
    if (witnessed) comeIntoView(war, list, unit);
    const after = war.get(unit.id);
    return { ...each, ...result, lostBp: lostBp(unit, after), revealed: after.revealed };
  });
}

function settleUnit(reckoning: Reckoning, expected: Fate): Pick<Settled, 'fate' | 'commanderFate'> {
  const { war, unit: id } = reckoning;
  war.patch(id, { fought: true });
  spendGear(reckoning, expected !== 'destroyed');
  const ransom = unitFigures(war, war.get(id)).consumption.value;
  const fate = meetFate(reckoning);
  const commanderFate = settleCommander(reckoning, fate === 'destroyed', ransom);
  if (fate === 'victorious') takeSpoils(reckoning);
  if (isUnderArms(war.get(id))) carryAilments(reckoning);
  return { fate, commanderFate };
}

/** Spawn that lived join their maker's army. Those that did not were never the polity's to lose. */
function keepSpawn(war: Draft, list: Checklist, troops: Combatant, outcome: UnitOutcome, maker: Unit): Unit | null {
  if (outcome.status === 'defeated') return null;
  if (!list.offer('spawn', `Raised by ${maker.name}, and joins the roster at no price.`)) return null;
  return war.add('unit', {
    ...freshUnit(patternOf(troops), maker.polity),
    place: maker.place,
    revealed: maker.revealed,
  });
}

function captorsOf(settled: readonly Settled[], side: SideIndex, taken: Unit, { setup }: BattleState): Captors {
  const enemies = settled.filter(({ troops }) => troops.side !== side);
  const victors = enemies.filter(({ fate }) => fate === 'victorious');
  const keeper = [...victors, ...enemies].find(({ unit }) => unit?.polity && unit.polity !== taken.polity);
  return {
    polity: keeper?.unit?.polity ?? null,
    mindless: victors.length > 0 && victors.every(({ troops }) => natureOf(troops, null, setup.custom).is.mindless),
  };
}

function comeIntoView(war: Draft, list: Checklist, { id, polity, revealed }: Unit): void {
  if (revealed !== 'unknown' || (polity && war.get(polity).players)) return;
  if (list.offer('seen', 'The players have now seen it.')) war.patch(id, { revealed: 'seen' });
}

function lostBp(before: Unit, after: Unit): number {
  if (after.status === 'disbanded') return SIZE_TABLE[before.size].musterPrice;
  const priceOf = (unit: Unit): number => troopFigures(unit).price.value;
  return priceOf(before) - (isUnderArms(after) ? priceOf(after) : 0);
}
