import { bp, counted, listed, plain, signed } from '../../../1-core/text/format';
import type { BuildingKey } from '../../../2-rules/catalogue/building-effects';
import { ITEM_GRADES } from '../../../2-rules/catalogue/building-effects';
import { ruleSetOf } from '../../campaign/rule-set';
import type { War } from '../../campaign/war';
import { ATTRIBUTES } from '../../polity/records';
import type { Building } from '../../realm/buildings';
import { findBuilding, standardOf } from '../../realm/buildings';
import { MODIFIERS, RENOWNS, SCORE_NAMES } from '../scores';

const LIMITS = {
  none: '',
  settlement: 'One to a settlement',
  district: 'One to a district',
  side: 'One to each side of a district',
};

/** Such as "Economy +1" and "Unrest −1": what it does to the polity's sheet. */
export function figuresInWords({ effects, defense }: Building): string[] {
  const scores = [...ATTRIBUTES, 'consumption', ...RENOWNS] as const;
  const amounts: [string, number][] = [
    ...scores.map((score): [string, number] => [SCORE_NAMES[score], effects[score]]),
    ['Unrest', effects.unrest],
    ['Defense', defense],
  ];
  return amounts.flatMap(([name, amount]) => (amount ? `${name} ${signed(amount)}` : []));
}

/** Such as "Unlocks Mounts". Empty if it unlocks nothing. */
export function unlockedBy(war: War, building: Building): string {
  const standard = standardOf(building);
  const unlocks = ruleSetOf(war).catalogue.resources.filter(
    ({ buildings }) => standard && buildings.includes(standard),
  );
  return unlocks.length > 0 ? `Unlocks ${listed(unlocks.map(({ name }) => name))}` : '';
}

/** All else that it gives and needs, under a heading each. Those with nothing to say are left out. */
export function particularsOf(war: War, { effects }: Building): [heading: string, text: string][] {
  const named = (keys: readonly BuildingKey[], joiner: 'and' | 'or'): string =>
    listed(
      keys.flatMap((key) => findBuilding(war, key)?.name ?? []),
      joiner,
    );
  const ifAny = (keys: readonly BuildingKey[], words: string): string | false =>
    keys.length > 0 && `${words} ${named(keys, 'or')}`;
  const slots = listed(ITEM_GRADES.flatMap((grade) => (effects[grade] ? `${effects[grade]} ${grade}` : [])));
  const particulars: Record<string, (string | false | 0)[]> = {
    Lots: [
      plain(effects.lots),
      effects.sharesAnyLot && 'Can share any lot',
      ifAny(effects.sharesLotWith, 'Can share with'),
    ],
    Settlement: [
      MODIFIERS.flatMap((each) => (effects[each] ? `${SCORE_NAMES[each]} ${signed(effects[each])}` : [])).join(', '),
      effects.baseValue && `Base value +${plain(effects.baseValue)} gp`,
    ],
    'Magic items': [slots && (effects.itemKinds ? `${slots} (${effects.itemKinds})` : slots)],
    Needs: [
      effects.houses && [counted(effects.houses, 'House'), ifAny(effects.orHomes, 'or')].filter(Boolean).join(', '),
      named(effects.needsOneOf, 'or'),
      effects.needsWater && 'A water border',
      effects.needsMediumSlot && 'A building with medium magic items',
      LIMITS[effects.limit],
    ],
    Halves: [named(effects.discounts, 'and')],
    'Upgrade of': [named(effects.upgradesFrom, 'or')],
    Also: [
      effects.unrestOnce && 'Only a settlement’s first changes Unrest',
      effects.isHouse && 'Counts as a House',
      effects.isHome && 'A turn’s first home is outside the limit',
      ifAny(effects.builtWith, 'Outside the limit if built with'),
      effects.givesWater && 'Gives a water border',
      effects.halvesPromotion && 'Halves the Consumption of promotion',
      effects.halvesTaxation && 'Halves the Loyalty that taxation costs',
      effects.mineBonus && `A joined Mine gives ${plain(effects.mineBonus)} more Economy and BP`,
      effects.farmBonus && `Farms beside it take ${plain(effects.farmBonus)} more off Consumption`,
      effects.foodStore && `Stores ${bp(effects.foodStore)} of food`,
      effects.plagueBonus && `Stability ${signed(effects.plagueBonus)} against plague`,
      effects.keepsCreatures && 'Adds a quarter of its greatest creature’s CR to Loyalty',
      effects.note,
    ],
  };
  return Object.entries(particulars)
    .map(([title, parts]): [string, string] => [title, parts.filter(Boolean).join('. ')])
    .filter(([, text]) => text !== '');
}
