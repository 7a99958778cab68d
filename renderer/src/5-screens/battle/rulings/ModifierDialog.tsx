import { Group, Text } from '@mantine/core';
import { markFigureName } from '@warledger/shared/2-rules/engine/rulings';
import type { MarkFigure } from '@warledger/shared/2-rules/model/fighter-state';
import { MARK_FIGURES } from '@warledger/shared/2-rules/model/fighter-state';
import { SIDES } from '@warledger/shared/3-war/battle/naming';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { openDialog } from '../../../2-kit/dialogs';
import { useRuleSet } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { ChoiceField, ChoicesField } from '../../../4-parts/forms/choice-fields';
import { NumberField, TextField } from '../../../4-parts/forms/fields';
import { useForm } from '../../../4-parts/forms/use-form';

type Mode = 'add' | 'set';

const DURATIONS = [
  { value: 'phase', label: 'The next phase of fighting' },
  { value: 'round', label: 'This round' },
  { value: 'rounds', label: 'A number of rounds' },
  { value: 'battle', label: 'The whole battle' },
] as const;

export function openModifier(field: FieldInHand, units: number[], mode: Mode): void {
  const title = mode === 'add' ? 'Add a modifier' : 'Overrule a figure';
  openDialog({ title, size: 540 }, <ModifierForm field={field} units={units} mode={mode} />);
}

function ModifierForm({
  field: { battle, view },
  units,
  mode,
}: {
  field: FieldInHand;
  units: number[];
  mode: Mode;
}): ReactNode {
  const ruleSet = useRuleSet();
  const form = useForm({
    units: units.map(String),
    name: mode === 'set' ? 'GM’s word' : '',
    figure: 'om' as MarkFigure,
    amount: mode === 'set' ? 10 : 2,
    duration: 'round' as (typeof DURATIONS)[number]['value'],
    lasts: 2,
  });
  const standing = view.units.filter(({ status }) => status === 'standing');
  return (
    <ActionForm
      form={form}
      action="battle.intervene"
      submit={mode === 'add' ? 'Add' : 'Overrule'}
      input={({ units: chosen, duration, lasts, ...rest }) => ({
        battle: battle.id,
        ruling: {
          ...rest,
          kind: 'modifier' as const,
          mode,
          units: chosen.map(Number),
          lasts: duration === 'rounds' ? lasts : duration,
        },
      })}
    >
      <TextField
        path="name"
        data-autofocus
        label="Name"
        placeholder="Such as Bless, or Mud"
        description="Shown in the log and in each sum."
      />
      <Group grow align="flex-start">
        <ChoiceField
          path="figure"
          label="What it changes"
          options={MARK_FIGURES.map((value) => ({ value, label: markFigureName(ruleSet, value) }))}
        />
        <NumberField
          path="amount"
          label={mode === 'add' ? 'Add' : 'Set it to'}
          description={mode === 'add' && 'Less than 0 for a penalty.'}
        />
      </Group>
      <Group grow align="flex-start">
        <ChoiceField path="duration" label="Lasts for" options={DURATIONS} />
        {form.values.duration === 'rounds' && <NumberField path="lasts" label="Rounds, this one included" />}
      </Group>
      <ChoicesField
        path="units"
        label={say('{Units}')}
        options={standing.map(({ index, name }) => ({ value: `${index}`, label: name }))}
      />
      <Group gap={6}>
        {SIDES.map((side) => (
          <Command
            key={side}
            maw={240}
            onClick={() =>
              form.setFieldValue(
                'units',
                standing.flatMap((unit) => (unit.side === side ? `${unit.index}` : [])),
              )
            }
          >
            <Text span inherit truncate>
              All of {battle.sides[side].name}
            </Text>
          </Command>
        ))}
      </Group>
    </ActionForm>
  );
}
