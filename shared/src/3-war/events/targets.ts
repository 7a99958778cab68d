import { distance, neighbours } from '../../1-core/hexes/grid';
import type { War } from '../campaign/war';
import type { Sheet } from '../government/sheet';
import { groundOf } from '../map/chunks';
import { holderAt } from '../map/ground';
import { EFFECTS } from './effects/effects';
import { claimedAround } from './effects/on-land';
import { localeOf } from './locale';
import type { Target } from './records';
import { type EventReach, type EventRule, effectsOn } from './rule';

const ANYWHERE: Target = {};

/** All that is within a reach, whether it suits an event or not. */
export function targetsIn(war: War, sheet: Sheet, reach: EventReach): Target[] {
  const { council, holdings, territory, size } = sheet;
  const ground = groundOf(war);
  const towns = holdings.towns.map(({ place }) => ({ place: place.id }));
  const mapped = ground && territory.hexes.length > 0;
  const hexes = mapped ? territory.hexes.map((hex) => ({ hex })) : size.value > 0 ? [ANYWHERE] : [];
  switch (reach) {
    case 'polity':
      return [ANYWHERE];
    case 'leader':
      return Object.values(council).flatMap(({ office, leader }) => (leader ? { office: office.id } : []));
    case 'settlement':
      return towns;
    case 'hex':
      return hexes;
    case 'hexOrSettlement':
      return [...towns, ...hexes];
    case 'border': {
      if (!mapped) return hexes;
      const around = new Set(territory.hexes.flatMap((hex) => neighbours(ground.grid, hex)));
      return [...around].filter((hex) => !holderAt(ground, hex)).map((hex) => ({ hex }));
    }
  }
}

/** Those on which it can fall by chance. `roll` is its d%, if it has one. */
export function suitedTargets(war: War, sheet: Sheet, rule: EventRule, among: Target[], roll?: number): Target[] {
  const effects = effectsOn(rule, roll);
  const suited = among.filter((target) => {
    const locale = localeOf(war, sheet, target);
    const has =
      rule.needs.length === 0 || locale.town?.standing.some(({ building }) => rule.needs.includes(building.id));
    return has && effects.every((effect) => EFFECTS[effect.kind].suits?.(locale, effect) ?? true);
  });
  // Chance alone should not cost a town.
  const risksHex = effects.some(({ kind }) => kind === 'loseHex');
  const open = risksHex ? suited.filter((target) => !localeOf(war, sheet, target).town) : [];
  return open.length > 0 ? open : suited;
}

/** Where it can spread: a hex beside its own if it can fall on one, and else the nearest other settlement. */
export function targetsNear(war: War, sheet: Sheet, { reach }: EventRule, from: Target): Target[] {
  const locale = localeOf(war, sheet, from);
  const { town, hex } = locale;
  if (reach !== 'settlement') return hex ? claimedAround(locale).map((each) => ({ hex: each })) : [ANYWHERE];
  const ground = groundOf(war);
  const others = sheet.holdings.towns
    .filter((other) => other !== town)
    .map(({ place }) => ({
      place: place.id,
      far: ground && hex && place.hex ? distance(ground.grid, hex, place.hex) : Number.POSITIVE_INFINITY,
    }));
  const least = Math.min(...others.map(({ far }) => far));
  return others.length > 0 ? others.filter(({ far }) => far === least).map(({ place }) => ({ place })) : [from];
}

/** It may have been captured or given up since the event was planned or began. */
export function isStillTheirs({ holdings, territory }: Sheet, { reach }: EventRule, { place, hex }: Target): boolean {
  if (place) return holdings.towns.some((town) => town.place.id === place);
  return !hex || reach === 'border' || territory.hexes.includes(hex);
}

/** For one that has yet to be played. One that has begun outlives the leader whom it fell on. */
export function canFallOn(sheet: Sheet, rule: EventRule, target: Target): boolean {
  return isStillTheirs(sheet, rule, target) && (!target.office || sheet.council[target.office].leader !== null);
}
