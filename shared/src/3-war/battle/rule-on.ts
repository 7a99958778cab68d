import { z } from 'zod';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { checkAbility } from '../../2-rules/catalogue/picks';
import { type Intervention, type InterventionOf, intervene, interventionSchema } from '../../2-rules/engine/intervene';
import { labelsOf } from '../../2-rules/engine/labels';
import { sideIndexSchema } from '../../2-rules/engine/state';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import { namesOrCount } from '../forces/selection';
import { fieldOf } from './field-of';
import { enlistedOn, otherSide, politiesOfUnits } from './naming';
import { membersFrom, recruitsSchema } from './planning';
import { friendCautions, isAggressor, joiningCautions, refuseEngaged } from './readiness';
import type { BegunBattle } from './records';
import { battleUnitFor, customRulesOf, openBattle, stateOf } from './state';
import { storePlayed } from './store-played';

/** The GM's word in an open battle, logged among its phases. */
export function ruleOn(war: Draft, id: Id<'battle'>, intervention: Intervention): BegunBattle {
  const battle = openBattle(war, id);
  const played = intervene(stateOf(war, battle), intervention, war.dice);
  return storePlayed(war, battle, played, war.get(battle.progressId).orders);
}

export const interveneAction = action(
  z.object({ battle: idOf('battle'), ruling: interventionSchema }),
  (war, { battle, ruling }) => {
    if (ruling.kind === 'reinforce')
      refuse('Bring reinforcements in by their own action, which checks that they are free');
    return labelOf(ruleOn(war, battle, ruling.kind === 'grant' ? withItsRules(war, ruling) : ruling), ruling);
  },
);

export const reinforceAction = action(
  recruitsSchema.extend({ battle: idOf('battle'), side: sideIndexSchema, reserve: z.boolean().default(false) }),
  (war, { battle: id, side, reserve, throwaways, units: chosen }) => {
    const battle = openBattle(war, id);
    const ids = [...new Set(chosen)];
    const units = ids.map((unit) => war.get(unit));
    refuseEngaged(war, units);
    const arrivals = membersFrom(war, { units: ids, throwaways }).map((member) =>
      battleUnitFor(war, reserve ? { ...member, reserve } : member, side),
    );
    if (arrivals.length === 0) refuse(inWordsOf(war, 'Choose {a unit}'), 'units');
    const aggressor = isAggressor(side, battle.setup.sides[side].conditions);
    const [joining, facing] = [politiesOfUnits(war, ids), politiesOfUnits(war, enlistedOn(battle, otherSide(side)))];
    war.caution(
      [...friendCautions(war, joining, facing), ...joiningCautions(war, units, fieldOf(war, battle), aggressor)],
      joining,
    );
    const after = ruleOn(war, id, { kind: 'reinforce', units: arrivals, custom: customRulesOf(war, arrivals) });
    war.put({
      ...after,
      enlisted: [...after.enlisted, ...units.map((unit) => ({ unit: unit.id, commander: unit.commander }))],
    });
    return `Bring in ${namesOrCount(arrivals)}`;
  },
);

function withItsRules(war: Draft, grant: InterventionOf<'grant'>): Intervention {
  const ability = checkAbility(ruleSetOf(war), grant.ability, war.all('rule'), 'ability');
  return { ...grant, ability, custom: customRulesOf(war, [{ abilities: [ability] }]) };
}

function labelOf({ setup, sides }: BegunBattle, ruling: Exclude<Intervention, { kind: 'reinforce' }>): string {
  const name = 'unit' in ruling ? labelsOf(setup)[ruling.unit] : '';
  switch (ruling.kind) {
    case 'modifier':
      return `Add the modifier ${ruling.name}`;
    case 'lift':
      return `Lift a modifier from ${name}`;
    case 'hp':
      return `Set ${name} to ${ruling.hp} hp`;
    case 'status':
      return `Rule ${name} ${ruling.status}`;
    case 'loseEngine':
      return `Wreck an engine of ${name}`;
    case 'check':
      return `Call a rout check on ${name}`;
    case 'adjust':
      return `Change what applies to ${name}`;
    case 'grant':
      return `Grant ${name} an ability`;
    case 'commanderFalls':
      return `Fell the commander of ${name}`;
    case 'conditions':
      return 'Change the battle’s conditions';
    case 'surrender':
      return `Accept the surrender of ${sides[ruling.side].name}`;
    case 'truce':
      return 'Call a truce';
    case 'stalemate':
      return 'Call a draw';
  }
}
