import { z } from 'zod';
import { namesOf } from '../army/selection';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { type Id, idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import { type Intervention, intervene, interventionSchema } from '../engine/intervene';
import { sideIndexSchema } from '../engine/state';
import { keep } from './keep';
import { politiesOf } from './naming';
import { membersFrom, recruitsSchema } from './planning';
import { isAggressor, refuseEngaged, unitCautions } from './readiness';
import type { BegunBattle } from './records';
import { ordersStillStanding } from './standing-orders';
import { combatantFor, customRulesOf, openBattle, stateOf } from './state';

/** The GM's word in an open battle, logged among its phases. */
export function ruleOn(war: Draft, id: Id<'battle'>, intervention: Intervention): BegunBattle {
  const battle = openBattle(war, id);
  const played = intervene(stateOf(war, battle), intervention, war.dice);
  const turn = { after: played.state, logs: [], roundOver: false, auto: [] };
  return keep(war, battle, played, ordersStillStanding(war.get(battle.fray).orders, turn));
}

export const interveneAction = action(
  z.object({ battle: idOf('battle'), ruling: interventionSchema }),
  (war, { battle, ruling }) => {
    if (ruling.kind === 'reinforce')
      refuse('Bring reinforcements in by their own action, which checks that they are free');
    const custom = ruling.kind === 'grant' && { custom: war.all('rule').filter(({ id }) => id === ruling.ability.key) };
    return labelOf(ruleOn(war, battle, { ...ruling, ...custom }), ruling);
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
      combatantFor(war, reserve ? { ...member, reserve } : member, side),
    );
    if (arrivals.length === 0) refuse('Choose a unit', 'units');
    // Reinforcements come from elsewhere, so where they were is no matter.
    const aggressor = isAggressor(side, battle.setup.sides[side].conditions);
    war.caution(
      units.flatMap((unit) => unitCautions(war, unit, null, aggressor)),
      politiesOf(war, ids),
    );
    const after = ruleOn(war, id, { kind: 'reinforce', units: arrivals, custom: customRulesOf(war, arrivals) });
    war.put({
      ...after,
      enlisted: [...after.enlisted, ...units.map((unit) => ({ unit: unit.id, commander: unit.commander }))],
    });
    return `Bring in ${namesOf(arrivals)}`;
  },
);

function labelOf({ setup, sides }: BegunBattle, ruling: Exclude<Intervention, { kind: 'reinforce' }>): string {
  const name = 'unit' in ruling ? setup.units[ruling.unit]?.name : '';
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
