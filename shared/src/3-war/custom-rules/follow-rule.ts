import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { isAbout } from '../../2-rules/catalogue/picks';
import type { AbilityPick } from '../../2-rules/troops/troops';
import type { Draft } from '../campaign/draft';

interface Referrer {
  abilities?: AbilityPick[];
  exempt?: string[];
}

/**
 * Carries an edit to all that refers to a rule. Its holders name it by id, but an Immunity and an exemption give its
 * name, and a battle that has begun holds a copy of it.
 */
export function followRule(war: Draft, before: CustomRule, after: CustomRule): void {
  const followed = <Thing extends Referrer>(thing: Thing): Thing => {
    const abilities = thing.abilities?.map((pick) => (isAbout(pick, before) ? { ...pick, tag: after.name } : pick));
    const exempt = thing.exempt?.map((name) => (name === before.name ? after.name : name));
    return { ...thing, ...(abilities && { abilities }), ...(exempt && { exempt }) };
  };

  for (const holder of [...war.all('unit'), ...war.all('template')]) war.put(followed(holder));
  for (const battle of war.all('battle')) {
    if (battle.status === 'planned') {
      const [attackers, defenders] = battle.sides;
      const side = (each: typeof attackers): typeof attackers => ({ ...each, members: each.members.map(followed) });
      war.put({ ...battle, sides: [side(attackers), side(defenders)] });
    } else {
      const { custom, units } = battle.setup;
      const copies = custom.map((held) => (held.id === after.id ? after : held));
      war.put({ ...battle, setup: { ...battle.setup, custom: copies, units: units.map(followed) } });
    }
  }
}
