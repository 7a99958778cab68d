import { Group } from '@mantine/core';
import type { BuildingEffects, BuildingKey } from '@warledger/shared/2-rules/catalogue/building-effects';
import type { Score } from '@warledger/shared/3-war/government/scores';
import { byKey, MODIFIERS, RENOWNS, SCORE_NAMES } from '@warledger/shared/3-war/government/scores';
import { ATTRIBUTES } from '@warledger/shared/3-war/polity/records';
import { buildingTable } from '@warledger/shared/3-war/realm/buildings';
import type { ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField, ChoicesField } from '../../forms/choice-fields';
import { FieldRow, FieldSet } from '../../forms/FieldRow';
import { NumberField, TextField, TickField } from '../../forms/fields';
import { labelledOptions } from '../../forms/options';

type Labels<Value> = {
  [Effect in keyof BuildingEffects as BuildingEffects[Effect] extends Value ? Effect : never]?: string;
};

interface Part {
  title: string;
  numbers?: Labels<number>;
  ticks?: Labels<boolean>;
  lists?: Labels<BuildingKey[]>;
}

const named = <Key extends Score>(...scores: Key[]): Record<Key, string> =>
  byKey(scores, (score) => SCORE_NAMES[score]);

const PARTS: Part[] = [
  {
    title: 'For the sheet',
    numbers: { ...named(...ATTRIBUTES, 'consumption', ...RENOWNS), unrest: 'Unrest, once' },
    ticks: { unrestOnce: 'Only a settlement’s first changes Unrest' },
  },
  {
    title: 'For its settlement',
    numbers: {
      ...named(...MODIFIERS),
      baseValue: 'Base value',
      minor: 'Minor items',
      medium: 'Medium items',
      major: 'Major items',
    },
    ticks: { givesWater: 'Gives a water border', isHouse: 'Counts as a House' },
    lists: { discounts: 'Halves the price of one of each of', upgradesFrom: 'Is an upgrade of' },
  },
  {
    title: 'Needs',
    numbers: { lots: 'Lots', houses: 'Houses' },
    ticks: {
      needsWater: 'A water border',
      needsMediumSlot: 'A building with medium items',
      sharesAnyLot: 'Can share any lot',
    },
    lists: { needsOneOf: 'One of these', orHomes: 'These will do for a House', sharesLotWith: 'Can share a lot with' },
  },
  {
    title: 'Special',
    numbers: {
      mineBonus: 'Mine bonus',
      farmBonus: 'Farm bonus',
      foodStore: 'Food stored',
      plagueBonus: 'Against plague',
    },
    ticks: {
      halvesPromotion: 'Halves the Consumption of promotion',
      halvesTaxation: 'Halves the Loyalty that taxation costs',
      keepsCreatures: 'Adds a quarter of a creature’s CR to Loyalty',
      isHome: 'Is a home, so a turn’s first is outside the limit',
    },
    lists: { builtWith: 'Is outside the turn’s limit if built with' },
  },
];

const LIMITS = {
  none: 'Any number',
  settlement: 'One to a settlement',
  district: 'One to a district',
  side: 'One to each side of a district',
};

/** Every effect that a building can have, for a form whose values hold `effects`. */
export function EffectFields(): ReactNode {
  const buildings = buildingTable(useWar()).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      {PARTS.map(({ title, numbers = {}, ticks = {}, lists = {} }) => (
        <FieldSet key={title} title={title}>
          <FieldRow>
            {Object.entries(numbers).map(([effect, label]) => (
              <NumberField key={effect} path={`effects.${effect}`} label={label} w={98} />
            ))}
          </FieldRow>
          <FieldRow>
            {Object.entries(ticks).map(([effect, label]) => (
              <TickField key={effect} path={`effects.${effect}`} label={label} />
            ))}
          </FieldRow>
          <Group grow align="start" gap="xs">
            {Object.entries(lists).map(([effect, label]) => (
              <ChoicesField key={effect} path={`effects.${effect}`} label={label} options={buildings} searchable />
            ))}
          </Group>
        </FieldSet>
      ))}
      <Group grow align="start" gap="xs">
        <ChoiceField path="effects.limit" label="Limit" options={labelledOptions(LIMITS)} />
        <TextField path="effects.itemKinds" label="Kinds of magic item" placeholder="Any" />
      </Group>
      <TextField path="effects.note" label="Anything else, for you to apply" />
    </>
  );
}
