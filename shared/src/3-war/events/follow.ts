import { deepEqual } from 'fast-equals';
import type { BuildingKey } from '../../2-rules/catalogue/building-effects';
import type { Draft } from '../campaign/draft';
import { findBuilding } from '../realm/buildings';
import { type EventRule, effectSchema } from './rule';

/** After any action: events let go of the terms that have been lifted, and of buildings that have left the table. */
export function followEvents(war: Draft): void {
  const isListed = (key: BuildingKey): boolean => findBuilding(war, key) !== undefined;
  const pruned = (rule: EventRule): EventRule => ({
    ...rule,
    needs: rule.needs.filter(isListed),
    hinders: rule.hinders.filter(isListed),
    helps: rule.helps.filter(isListed),
    effects: rule.effects.flatMap((effect) => {
      if (isListed(effect.building)) return effect;
      return effect.kind === 'raise' ? [] : effectSchema.parse({ ...effect, building: undefined });
    }),
  });
  for (const own of war.all('ownEvent')) {
    const rule = pruned(own.rule);
    if (!deepEqual(rule, own.rule)) war.patch(own.id, { rule });
  }
  for (const happening of war.all('happening')) {
    const { event, terms, wish } = happening;
    const kept = {
      ...happening,
      event: typeof event === 'string' ? event : pruned(event),
      terms: terms.filter(({ adjustment }) => war.find(adjustment)),
      ...(wish && { wish: { ...wish, buildings: wish.buildings.filter(isListed) } }),
    };
    if (!deepEqual(kept, happening)) war.put(kept);
  }
}
