import { Stack } from '@mantine/core';
import { SUGGESTED_MORALE } from '@warledger/shared/2-rules/mass-combat/morale';
import { TROOP_DEFAULTS } from '@warledger/shared/2-rules/mass-combat/troops';
import type { Troops } from '@warledger/shared/2-rules/model/troops';
import { ALIGNMENTS } from '@warledger/shared/2-rules/model/troops';
import { sizesOf } from '@warledger/shared/2-rules/troops/sizes';
import type { ReactNode } from 'react';
import { useRuleSet } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ChoiceField } from '../forms/choice-fields';
import { Field, NumberField, TextField } from '../forms/fields';
import { useField } from '../forms/form-context';
import { wordOptions } from '../forms/options';
import { sizeOptions } from '../units/size-labels';
import { AbilitiesField } from './AbilitiesField';
import classes from './army.module.css';
import { ResourcesField } from './ResourcesField';

export const BLANK_TROOPS: Troops = { ...TROOP_DEFAULTS, name: '', size: 'III', hd: 1, ac: 12 };

const MORALE_GUIDE = SUGGESTED_MORALE.map(({ name, morale }) => `${name.toLowerCase()} ${morale}`).join(', ');

interface Props {
  /** Other fields to set when the GM chooses a size. */
  onResize?: () => Record<string, unknown>;
  /** Another field for the first row. */
  besideSize?: ReactNode;
}

/** Everything that soldiers are, kept at `troops` in the enclosing form. It needs about 560 pixels. */
export function TroopsForm({ besideSize, onResize }: Props): ReactNode {
  const ruleSet = useRuleSet();
  const size = useField<Troops['size']>('troops.size').value;
  const creature = useField('troops.creature');
  return (
    <Stack gap="xs">
      <div className={classes.nameRow}>
        <TextField path="troops.name" label="Name" data-autofocus />
        <ChoiceField path="troops.size" label="Size" options={sizeOptions(sizesOf(ruleSet))} alsoSet={onResize} />
        {besideSize}
      </div>
      <div>
        <div className={classes.scoresRow}>
          <NumberField path="troops.hd" label="Soldiers’ HD" />
          <NumberField path="troops.ac" label={say('{ac}')} />
          <NumberField path="troops.morale" label="Morale" />
          <NumberField path="troops.move" label="Move" />
          <ChoiceField path="troops.alignment" label="Alignment" options={wordOptions(ALIGNMENTS)} />
          <TextField
            path="troops.creature"
            label="Creature"
            placeholder="Optional"
            onChange={({ currentTarget }) => creature.onChange(currentTarget.value || undefined)}
          />
        </div>
        <p className={classes.hint}>
          {say('HD 0 is less than one. {ac} ascends from 10. A human moves 12; riders use the mount’s move. Morale:')}{' '}
          {MORALE_GUIDE}.
        </p>
      </div>
      <Field as={ResourcesField} path="troops.resources" size={size} />
      <Field as={AbilitiesField} path="troops.abilities" />
    </Stack>
  );
}
