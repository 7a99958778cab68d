import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { counted, plain } from '../../1-core/text/format';
import { type ActiveRule, carriedRules, resourcesOf } from '../catalogue/active-rules';
import type { CustomRule } from '../catalogue/custom-rule';
import type { Week } from '../catalogue/entry';
import { restingTerms } from '../catalogue/modifiers';
import { MAX_MORALE } from '../catalogue/morale';
import { HEALING_POTIONS, POTION_BILL, resourceConsumption, resourcePrice } from '../catalogue/resources';
import { DEFAULT_HOUSE_RULES, type HouseRules } from '../troops/house-rules';
import type { Leader } from '../troops/leader';
import { maxHpOf, SIZE_TABLE, unitHdOf } from '../troops/sizes';
import type { Troops } from '../troops/troops';
import type { UnitRuling } from '../troops/unit-rulings';

/** What bears on a unit's figures beyond the troops themselves. Fresh troops have none of it. */
export interface FigureContext extends Partial<Week> {
  leader?: Leader | null;
  houseRules?: HouseRules;
  custom?: readonly CustomRule[];
  unpaidWeeks?: number;
  potionsDrunk?: number;
  /** The penalty that its disease has reached. */
  disease?: number;
  drained?: boolean;
  rulings?: readonly Omit<UnitRuling, 'until'>[];
}

export type FigureName = 'unitHd' | 'hp' | 'ac' | 'om' | 'morale' | 'speed' | 'consumption' | 'price';
/** `hp` is the maximum, and `consumption` is what the next Upkeep will charge. */
export type Figures = Record<FigureName, Figure>;

export function troopFigures(troops: Troops, context: FigureContext = {}): Figures {
  const sources = carriedRules(troops, context.leader ?? null, context.custom ?? []);
  const unitHd = unitHdOf(troops);
  const ruled = (figure: UnitRuling['figure'], terms: Term[]): Figure => {
    const all = [...terms, ...rulingTerms(figure, figureOf(terms).value, context)];
    return figureOf(figure === 'speed' || figure === 'consumption' ? atLeast(0, all) : all);
  };
  const fighting = (figure: 'om' | 'ac'): Figure =>
    ruled(figure, [baseTerm(troops, figure), ...restingTerms(sources, figure), ...ailmentTerms(context)]);
  const morale = cappedMorale([baseTerm(troops, 'morale'), ...restingTerms(sources, 'morale')]);
  return {
    unitHd: figureOf(unitHdTerms(troops)),
    hp: figureOf([{ label: `4 × Unit HD ${plain(unitHd)}`, amount: maxHpOf(troops) }]),
    om: fighting('om'),
    ac: fighting('ac'),
    morale: ruled('morale', [...morale, ...grievanceTerms(context)]),
    speed: ruled('speed', reworked('speed', speedTerms(troops, sources), sources, context)),
    consumption: ruled('consumption', reworked('consumption', costTerms(troops, sources, context), sources, context)),
    price: figureOf(priceTerms(troops)),
  };
}

export function baseTerm(troops: Troops, figure: 'om' | 'ac' | 'morale'): Term {
  if (figure === 'om') return { label: 'Unit HD', amount: Math.floor(unitHdOf(troops)) };
  return { label: figure === 'ac' ? 'Base AC' : 'Base Morale', amount: troops[figure] };
}

/** What disease and drain take from both OM and AC. */
export function ailmentTerms({ disease = 0, drained }: FigureContext): Term[] {
  return [
    ...(disease > 0 ? [{ label: 'Disease', amount: -disease }] : []),
    ...(drained ? [{ label: 'Energy Drain', amount: -1 }] : []),
  ];
}

/** What comes off Morale after its cap. */
export function grievanceTerms({ unpaidWeeks = 0, leader }: FigureContext): Term[] {
  return [
    ...(unpaidWeeks > 0 ? [{ label: counted(unpaidWeeks, 'unpaid week'), amount: -2 * unpaidWeeks }] : []),
    ...(leader?.unlucky ? [{ label: 'Unlucky commander', amount: -1 }] : []),
  ];
}

export const MORALE_CAP_LABEL = `Morale stops at ${MAX_MORALE}`;
export const RULING_PREFIX = 'Ruling: ';

function cappedMorale(terms: Term[]): Term[] {
  const excess = figureOf(terms).value - MAX_MORALE;
  return excess > 0 ? [...terms, { label: MORALE_CAP_LABEL, amount: -excess }] : terms;
}

function rulingTerms(figure: UnitRuling['figure'], before: number, { rulings = [] }: FigureContext): Term[] {
  let value = before;
  return rulings
    .filter((ruling) => ruling.figure === figure)
    .map(({ name, mode, amount }) => {
      const change = mode === 'set' ? amount - value : amount;
      value += change;
      return { label: `${RULING_PREFIX}${name}${mode === 'set' ? ` (set to ${plain(amount)})` : ''}`, amount: change };
    });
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

function speedTerms({ move }: Troops, sources: ActiveRule[]): Term[] {
  return atLeast(1, [{ label: `Move ${move} ÷ 3`, amount: Math.floor(move / 3) }, ...restingTerms(sources, 'speed')]);
}

function costTerms(troops: Troops, sources: ActiveRule[], context: FigureContext): Term[] {
  const { potionsDrunk = 0, houseRules = DEFAULT_HOUSE_RULES } = context;
  const gear = resourcesOf(troops).map(({ resource, pick, cancelled }) => ({
    label: resource.name,
    amount: resourceConsumption(resource, pick, troops.size, houseRules.resourceUpkeep),
    ...(cancelled && { cancelled }),
  }));
  const potions = { label: HEALING_POTIONS.name, amount: POTION_BILL * potionsDrunk };
  return atLeast(0, [
    { label: 'Base', amount: Math.max(1, Math.floor(unitHdOf(troops) / 2)) },
    ...[...gear, potions].filter(({ amount }) => amount !== 0),
    ...restingTerms(sources, 'consumption'),
  ]);
}

function reworked(
  figure: 'speed' | 'consumption',
  terms: Term[],
  sources: ActiveRule[],
  context: FigureContext,
): Term[] {
  const week = { livingOffTheLand: context.livingOffTheLand ?? false, fed: context.fed ?? false };
  const all = [...terms];
  for (const { name, effects, cancelled } of sources) {
    const rework = effects.weekly?.[figure];
    if (!rework || cancelled) continue;
    const before = figureOf(all).value;
    const amount = rework(before, week) - before;
    if (amount !== 0) all.push({ label: name, amount });
  }
  return all;
}

function priceTerms(troops: Troops): Term[] {
  const gear = resourcesOf(troops).map(({ resource, pick }) => ({
    label: resource.name,
    amount: resourcePrice(resource, pick, troops.size),
  }));
  return [{ label: `Muster, Size ${troops.size}`, amount: SIZE_TABLE[troops.size].musterPrice }, ...gear];
}
