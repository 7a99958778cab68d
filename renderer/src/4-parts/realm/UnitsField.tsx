import type { MultiSelectProps } from '@mantine/core';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { whereaboutsOf } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ChoicesField } from '../forms/choice-fields';
import { none, type Option, recordOptions } from '../forms/options';

const MOST_LISTED = 60;

interface Props extends Pick<MultiSelectProps, 'label' | 'description' | 'placeholder' | 'nothingFoundMessage'> {
  path: string;
  units: readonly Unit[];
}

/** Picks units to move. They are listed under their polities, each with where it is. */
export function UnitsField({ units, ...props }: Props): ReactNode {
  const war = useWar();
  const optionOf = (unit: Unit): Option => {
    const where = whereaboutsOf(war, unit);
    return { value: unit.id, label: `${labelOf(war, unit)}${where && ` (${where})`}` };
  };
  const groups = [...recordOptions(war.all('polity')), none(say('No {polity}'))]
    .map(({ value, label }) => ({ group: label, items: units.filter(({ polity }) => polity === value).map(optionOf) }))
    .filter(({ items }) => items.length > 0);
  return <ChoicesField options={groups} limit={MOST_LISTED} hidePickedOptions {...props} />;
}
