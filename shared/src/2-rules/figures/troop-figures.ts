import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { plain } from '../../1-core/text/format';
import { type ActiveRule, resourcesOf } from '../catalogue/active-rules';
import type { Resource, Week } from '../catalogue/entry';
import { restingTerms } from '../catalogue/modifiers';
import { HEALING_POTIONS, POTION_BILL, resourceConsumption, resourcePrice } from '../catalogue/resources';
import { DEFAULT_HOUSE_RULES, type HouseRules } from '../troops/house-rules';
import { maxHpOf, SIZE_TABLE, unitHdOf } from '../troops/sizes';
import type { Troops } from '../troops/troops';
import { type Circumstances, restingFigure, rulesOn, rulingTerms } from './derivation';

/** What bears on a unit's figures between battles. */
export interface FigureContext extends Circumstances, Partial<Week> {
  houseRules?: HouseRules;
  potionsDrunk?: number;
}

export type FigureName = 'unitHd' | 'hp' | 'ac' | 'om' | 'morale' | 'speed' | 'consumption' | 'price';
/** `hp` is the maximum, and `consumption` is what the next Upkeep will charge. */
export type Figures = Record<FigureName, Figure>;

export function troopFigures(troops: Troops, context: FigureContext = {}): Figures {
  const rules = rulesOn(troops, context);
  const weekly = (figure: 'speed' | 'consumption', basic: Term[]): Figure => {
    const terms = reworked(figure, basic, rules, context);
    return figureOf(atLeast(0, [...terms, ...rulingTerms(figure, figureOf(terms).value, context)]));
  };
  return {
    unitHd: figureOf(unitHdTerms(troops)),
    hp: figureOf([{ label: `4 × Unit HD ${plain(unitHdOf(troops))}`, amount: maxHpOf(troops) }]),
    om: restingFigure(rules, 'om'),
    ac: restingFigure(rules, 'ac'),
    morale: restingFigure(rules, 'morale'),
    speed: weekly('speed', speedTerms(troops, rules)),
    consumption: weekly('consumption', costTerms(troops, rules, context)),
    price: figureOf(priceTerms(troops)),
  };
}

function atLeast(least: number, terms: Term[]): Term[] {
  const short = least - figureOf(terms).value;
  return short > 0 ? [...terms, { label: `At least ${least}`, amount: short }] : terms;
}

function unitHdTerms(troops: Troops): Term[] {
  const terms = [
    { label: 'Soldiers’ HD', amount: troops.hd },
    { label: `Size ${troops.size}`, amount: SIZE_TABLE[troops.size].hdModifier },
  ];
  const sum = figureOf(terms).value;
  if (sum > 0) return terms;
  return [...terms, sum === 0 ? { label: '0 counts as ½', amount: 0.5 } : { label: 'Not viable', amount: -sum }];
}

function speedTerms({ move }: Troops, rules: ActiveRule[]): Term[] {
  return atLeast(1, [{ label: `Move ${move} ÷ 3`, amount: Math.floor(move / 3) }, ...restingTerms(rules, 'speed')]);
}

function costTerms(troops: Troops, rules: ActiveRule[], context: FigureContext): Term[] {
  const { potionsDrunk = 0, houseRules = DEFAULT_HOUSE_RULES } = context;
  const gear = resourcesOf(troops).map(({ resource, pick, cancelled }) => ({
    ...gearTerm(resource, resourceConsumption(resource, pick, troops.size, houseRules.resourceUpkeep)),
    ...(cancelled && { cancelled }),
  }));
  const potions = gearTerm(HEALING_POTIONS, POTION_BILL * potionsDrunk);
  return atLeast(0, [
    { label: 'Base', amount: Math.max(1, Math.floor(unitHdOf(troops) / 2)) },
    ...[...gear, potions].filter(({ amount }) => amount !== 0),
    ...restingTerms(rules, 'consumption'),
  ]);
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
  const gear = resourcesOf(troops).map(({ resource, pick }) =>
    gearTerm(resource, resourcePrice(resource, pick, troops.size)),
  );
  return [{ label: `Muster, Size ${troops.size}`, amount: SIZE_TABLE[troops.size].musterPrice }, ...gear];
}

function gearTerm(resource: Resource, amount: number): Term {
  return { label: resource.name, amount, source: { kind: 'gear', key: resource.id } };
}
