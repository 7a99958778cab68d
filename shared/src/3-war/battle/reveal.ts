import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { unitIndexSchema } from '../../2-rules/model/fighter-state';
import { action } from '../campaign/action';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { hasBegun, unitAt } from '../forces/engagements';
import { namesOrCount } from '../forces/selection';
import { REVEALS, type Reveal } from '../forces/unit-records';
import type { Battle, BegunBattle } from './records';
import { begunBattle } from './state';

/** What the players know of a unit on the field. Spawn are known as their maker is, until the GM says otherwise. */
export function revealedIn(war: War, battle: BegunBattle, index: number): Reveal {
  const unit = unitAt(battle, index);
  if (unit) return war.get(unit).revealed;
  const maker = battle.setup.units[index]?.spawnOf;
  return battle.revealed[index] ?? (maker === undefined ? 'unknown' : revealedIn(war, battle, maker));
}

/** A name, and whether the players know of its bearer. */
export interface Bearer {
  name: string;
  known: boolean;
}

/** A unit is known once it is seen, and its commander once it is scouted. */
export function bearersOf(name: string, commander: { name: string } | null | undefined, revealed: Reveal): Bearer[] {
  const unit = { name, known: revealed !== 'unknown' };
  return commander ? [unit, { name: commander.name, known: revealed === 'scouted' }] : [unit];
}

/** The names that a battle holds and the campaign does not: those of its throwaways, and of their commanders. */
export function throwawayNames(war: War, battle: Battle): Bearer[] {
  if (hasBegun(battle)) {
    return battle.setup.units.flatMap(({ name, leader, ref, spawnOf }, index) =>
      ref || spawnOf !== undefined ? [] : bearersOf(name, leader, revealedIn(war, battle, index)),
    );
  }
  return battle.sides
    .flatMap(({ members }) => members)
    .flatMap((member) => ('unit' in member ? [] : bearersOf(member.name, member.leader, 'unknown')));
}

export const revealAction = action(
  z.object({ battle: idOf('battle'), units: z.array(unitIndexSchema).min(1).max(10_000), revealed: z.enum(REVEALS) }),
  (war, { battle: id, units, revealed }) => {
    const battle = begunBattle(war, id);
    const chosen = units.map(
      (index) => battle.setup.units[index] ?? refuse(inWordsOf(war, 'That {unit} is not in the battle'), 'units'),
    );
    for (const unit of units.flatMap((index) => unitAt(battle, index) ?? [])) war.patch(unit, { revealed });
    const own = battle.setup.units.map((_, index) =>
      units.includes(index) && !unitAt(battle, index) ? revealed : (battle.revealed[index] ?? null),
    );
    war.put({ ...battle, revealed: own });
    return `Mark ${namesOrCount(chosen)} as ${revealed}`;
  },
);
