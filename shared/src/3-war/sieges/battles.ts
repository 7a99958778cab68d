import { battlesOn } from '../battle/field-of';
import type { Clash } from '../battle/proposal';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { battleOf } from '../forces/engagements';
import type { Siege } from '../realm/sieges';
import { besiegersOf, garrisonOf } from './parties';

export function assaultOn(war: War, siege: Siege): Clash {
  return { sides: [besiegersOf(war, siege), garrisonOf(war, siege)], behindWalls: true };
}

export function sortieFrom(war: War, siege: Siege): Clash {
  return { sides: [garrisonOf(war, siege), besiegersOf(war, siege)], behindWalls: false };
}

/** Nothing can move a siege's units while some of them are fighting. */
export function whyBusy(war: War, siege: Siege): string | null {
  const [battle] = [...besiegersOf(war, siege), ...garrisonOf(war, siege)].flatMap(({ id }) => battleOf(war, id) ?? []);
  return battle ? `${battle.name} has begun. Conclude or discard it first.` : null;
}

export function whyNoBattle(war: War, siege: Siege, { sides }: Clash): string | null {
  const { name } = war.get(siege.place);
  const [planned] = battlesOn(war, siege.place);
  if (whyBusy(war, siege)) return whyBusy(war, siege);
  if (planned) return `${planned.name} is already planned here. Fight it, or discard it.`;
  if (sides.some((units) => units.length === 0)) return inWordsOf(war, `No {unit} is inside ${name}.`);
  return sides[0].every(({ status }) => status === 'routed') ? inWordsOf(war, 'Routed {units} may only defend.') : null;
}
