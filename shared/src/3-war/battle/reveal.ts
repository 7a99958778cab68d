import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { unitIndexSchema } from '../../2-rules/catalogue/fighter-state';
import { action } from '../campaign/action';
import type { War } from '../campaign/war';
import { unitAt } from '../forces/engagements';
import { namesOf } from '../forces/selection';
import { REVEALS, type Reveal } from '../forces/unit-records';
import type { BegunBattle } from './records';
import { begunBattle } from './state';

/** What the players know of a unit on the field. Spawn are known as their maker is, until the GM says otherwise. */
export function revealedIn(war: War, battle: BegunBattle, index: number): Reveal {
  const unit = unitAt(battle, index);
  if (unit) return war.get(unit).revealed;
  const maker = battle.setup.units[index]?.spawnOf;
  return battle.revealed[index] ?? (maker === undefined ? 'unknown' : revealedIn(war, battle, maker));
}

export const revealAction = action(
  z.object({ battle: idOf('battle'), units: z.array(unitIndexSchema).min(1).max(10_000), revealed: z.enum(REVEALS) }),
  (war, { battle: id, units, revealed }) => {
    const battle = begunBattle(war, id);
    const chosen = units.map((index) => battle.setup.units[index] ?? refuse('That unit is not in the battle', 'units'));
    for (const unit of units.flatMap((index) => unitAt(battle, index) ?? [])) war.patch(unit, { revealed });
    const own = battle.setup.units.map((_, index) =>
      units.includes(index) && !unitAt(battle, index) ? revealed : (battle.revealed[index] ?? null),
    );
    war.put({ ...battle, revealed: own });
    return `Mark ${namesOf(chosen)} as ${revealed}`;
  },
);
