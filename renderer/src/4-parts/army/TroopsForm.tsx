import { NativeSelect, Stack, TextInput } from '@mantine/core';
import { SUGGESTED_MORALE } from '@warledger/shared/2-rules/catalogue/morale';
import { ALIGNMENTS, TROOP_DEFAULTS, type Troops } from '@warledger/shared/2-rules/troops/troops';
import type { ReactNode } from 'react';
import { NumberInput } from '../../2-kit/NumberInput';
import { bind, type FieldsProps } from '../forms/bind';
import { sizeOptions } from '../units/sizes';
import { AbilitiesField } from './AbilitiesField';
import classes from './army.module.css';
import { ResourcesField } from './ResourcesField';

export const BLANK_TROOPS: Troops = { ...TROOP_DEFAULTS, name: '', size: 'III', hd: 1, ac: 12 };

const MORALE_GUIDE = SUGGESTED_MORALE.map(({ name, morale }) => `${name.toLowerCase()} ${morale}`).join(', ');

interface Props extends FieldsProps<Troops> {
  /** Another field for the first row. */
  besideSize?: ReactNode;
}

/** Everything that soldiers are. It needs about 560 pixels. */
export function TroopsForm({ besideSize, path = 'troops', ...props }: Props): ReactNode {
  const { value, onChange } = props;
  const field = bind({ ...props, path });
  return (
    <Stack gap="xs">
      <div className={classes.nameRow}>
        <TextInput label="Name" data-autofocus {...field('name')} />
        <NativeSelect label="Size" data={sizeOptions()} {...field('size')} />
        {besideSize}
      </div>
      <div>
        <div className={classes.scoresRow}>
          <NumberInput label="Soldiers’ HD" {...field('hd')} />
          <NumberInput label="AC" {...field('ac')} />
          <NumberInput label="Morale" {...field('morale')} />
          <NumberInput label="Move" {...field('move')} />
          <NativeSelect label="Alignment" data={ALIGNMENTS} {...field('alignment')} />
          <TextInput
            label="Creature"
            placeholder="Optional"
            {...field('creature')}
            value={value.creature ?? ''}
            onChange={(event) => onChange({ ...value, creature: event.currentTarget.value || undefined })}
          />
        </div>
        <p className={classes.hint}>
          HD 0 is less than one. AC ascends from 10. A human moves 12; riders use the mount’s move. Morale:{' '}
          {MORALE_GUIDE}.
        </p>
      </div>
      <ResourcesField size={value.size} {...field('resources')} />
      <AbilitiesField {...field('abilities')} />
    </Stack>
  );
}
