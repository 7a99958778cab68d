import { Stack } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { Troops } from '@warledger/shared/2-rules/model/troops';
import { ALIGNMENTS } from '@warledger/shared/2-rules/model/troops';
import { sizesOf } from '@warledger/shared/2-rules/troops/sizes';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { Command } from '../../2-kit/buttons';
import { useRuleSet } from '../../3-session/mirror/hooks';
import { ChoiceField } from '../forms/choice-fields';
import { FormField, TextField } from '../forms/fields';
import { useField } from '../forms/form-context';
import { wordOptions } from '../forms/options';
import { ScoreField } from '../forms/ScoreField';
import { sizeOptions } from '../units/size-labels';
import { TacticsField } from '../units/TacticsField';
import { AbilitiesField } from './AbilitiesField';
import classes from './army.module.css';
import { OwnTextField } from './OwnTextField';
import { PrintedField } from './PrintedField';
import { ResourcesField } from './ResourcesField';

interface Props {
  /** Other fields to set when the GM chooses a size. */
  onResize?: () => Record<string, unknown>;
  /** Another field for the first row. */
  besideSize?: ReactNode;
}

/** Everything that soldiers are, kept at `troops` in the enclosing form. It needs about 560 pixels. */
export function TroopsForm({ besideSize, onResize }: Props): ReactNode {
  const ruleSet = useRuleSet();
  const { fields, hint, schema } = ruleSet.troops;
  const troops = useField<Troops>('troops').value;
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
          {fields.map((score) => (
            <ScoreField key={score.key} path={`troops.${score.key}`} score={score} />
          ))}
          <ChoiceField path="troops.alignment" label="Alignment" options={wordOptions(ALIGNMENTS)} />
          <TextField
            path="troops.creature"
            label="Creature"
            placeholder="Optional"
            onChange={({ currentTarget }) => creature.onChange(currentTarget.value || undefined)}
          />
        </div>
        <p className={classes.hint}>{hint}</p>
      </div>
      <FormField as={ResourcesField} path="troops.resources" size={troops.size} />
      <FormField as={AbilitiesField} path="troops.abilities" />
      {'tactics' in schema.shape && <FormField as={TacticsField} path="troops.tactics" label="Learned tactics" />}
      {'asPrinted' in schema.shape && (
        <Seldom label="Enter printed figures" inUse={troops.asPrinted !== undefined}>
          {() => <FormField as={PrintedField} path="troops.asPrinted" troops={troops} />}
        </Seldom>
      )}
      <Seldom label="Add own text" inUse={Boolean(troops.ownText?.length)}>
        {(asked) => <FormField as={OwnTextField} path="troops.ownText" autoFocus={asked} />}
      </Seldom>
    </Stack>
  );
}

interface SeldomProps {
  label: string;
  inUse: boolean;
  children: (asked: boolean) => ReactNode;
}

/** A part of the form that few need. It is a button until it is asked for or holds something, and then it stays. */
function Seldom({ label, inUse, children }: SeldomProps): ReactNode {
  const [opened, setOpened] = useState<'asked' | 'in use'>();
  if (inUse && !opened) setOpened('in use');
  if (opened) return children(opened === 'asked');
  return (
    <Command icon={IconPlus} variant="subtle" size="compact-xs" w="fit-content" onClick={() => setOpened('asked')}>
      {label}
    </Command>
  );
}
