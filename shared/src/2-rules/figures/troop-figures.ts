import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { type ActiveRule, resourcesOf } from '../catalogue/active-rules';
import { restingTerms } from '../catalogue/modifiers';
import { outfitPrice, resourceConsumption } from '../catalogue/prices';
import { HEALING_POTIONS, POTION_BILL } from '../entries/resources';
import type { Resource, Week } from '../model/entry';
import type { HouseRules } from '../model/house-rules';
import type { FigureName } from '../model/rule-set';
import type { Troops } from '../model/troops';
import { ruleSetFor } from '../rule-sets/rule-sets';
import { SIZE_TABLE } from '../troops/sizes';
import { type Circumstances, restingFigure, rulesOn, rulingTerms } from './derivation';

/** What bears on a unit's figures between battles. */
export interface FigureContext extends Circumstances, Partial<Week> {
  houseRules?: HouseRules;
  potionsDrunk?: number;
  /** To make up for a lost commander. */
  paidDouble?: boolean;
}

export type Figures = Record<FigureName, Figure>;

export function troopFigures(troops: Troops, context: FigureContext = {}): Figures {
  const ruleSet = ruleSetFor(troops);
  const base = ruleSet.troops.baseTerms(troops);
  const rules = rulesOn(troops, context);
  const weekly = (figure: 'speed' | 'consumption', basic: Term[]): Figure => {
    const terms = reworked(figure, basic, rules, context);
    return figureOf(atLeast(0, [...terms, ...rulingTerms(figure, figureOf(terms).value, context)]));
  };
  const cost = weekly('consumption', atLeast(0, [...base.consumption, ...costTerms(troops, rules, context)]));
  return {
    rating: figureOf(base.rating),
    hp: figureOf(base.hp),
    om: restingFigure(ruleSet, rules, 'om'),
    ac: restingFigure(ruleSet, rules, 'ac'),
    morale: restingFigure(ruleSet, rules, 'morale'),
    speed: weekly('speed', atLeast(1, [...base.speed, ...restingTerms(rules, 'speed')])),
    consumption: context.paidDouble
      ? figureOf([...cost.terms, { label: 'Double pay, for want of a commander', amount: cost.value }])
      : cost,
    price: figureOf(priceTerms(troops)),
  };
}

function atLeast(least: number, terms: Term[]): Term[] {
  const short = least - figureOf(terms).value;
  return short > 0 ? [...terms, { label: `At least ${least}`, amount: short }] : terms;
}

function costTerms(troops: Troops, rules: ActiveRule[], context: FigureContext): Term[] {
  const { potionsDrunk = 0, houseRules = ruleSetFor(troops).houseRules.usual } = context;
  const gear = resourcesOf(troops).map(({ resource, pick, cancelled }) => ({
    ...gearTerm(resource, resourceConsumption(resource, pick, troops.size, houseRules)),
    ...(cancelled && { cancelled }),
  }));
  const potions = gearTerm(HEALING_POTIONS, POTION_BILL * potionsDrunk);
  return [...[...gear, potions].filter(({ amount }) => amount !== 0), ...restingTerms(rules, 'consumption')];
}

function reworked(figure: 'speed' | 'consumption', terms: Term[], rules: ActiveRule[], context: FigureContext): Term[] {
  const week = { livingOffTheLand: context.livingOffTheLand ?? false, fed: context.fed ?? false };
  const all = [...terms];
  for (const { name, source, effects, cancelled } of rules) {
    const rework = effects.weekly?.[figure];
    if (!rework || cancelled) continue;
    const before = figureOf(all).value;
    const amount = rework(before, week) - before;
    if (amount !== 0) all.push({ label: name, amount, source });
  }
  return all;
}

function priceTerms(troops: Troops): Term[] {
  const gear = resourcesOf(troops).map(({ resource, pick }) => gearTerm(resource, outfitPrice(resource, pick, troops)));
  const { label, musterPrice } = SIZE_TABLE[troops.size];
  return musterPrice > 0 ? [{ label: `Muster, ${label}`, amount: musterPrice }, ...gear] : gear;
}

function gearTerm(resource: Resource, amount: number): Term {
  return { label: resource.name, amount, source: { kind: 'gear', key: resource.id } };
}
