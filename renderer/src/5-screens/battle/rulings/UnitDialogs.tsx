import { NativeSelect, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { abilitiesWith } from '@warledger/shared/2-rules/catalogue/custom';
import { keyOf } from '@warledger/shared/2-rules/catalogue/entry';
import { findNamed } from '@warledger/shared/2-rules/catalogue/lookup';
import type { UnitView } from '@warledger/shared/2-rules/engine/view';
import type { AbilityPick } from '@warledger/shared/2-rules/troops/troops';
import { exemptable } from '@warledger/shared/3-war/battle/exemptions';
import { type BegunBattle, deploymentSchema } from '@warledger/shared/3-war/battle/records';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { NumberInput } from '../../../2-kit/NumberInput';
import { useAll } from '../../../3-session/mirror/hooks';
import { freshPick, PickDetails } from '../../../4-parts/army/PickDetails';
import type { FieldInHand } from '../../../4-parts/battle/play/use-field';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { ApplyingFields } from '../ApplyingFields';
import type { RowProps } from '../play/OrderRow';

interface Props {
  battle: BegunBattle;
  unit: UnitView;
}

export function openSetHp(battle: BegunBattle, unit: UnitView): void {
  openDialog({ title: `Set the hp of ${unit.name}`, size: 400 }, <HpForm battle={battle} unit={unit} />);
}

export function openAdjust(field: FieldInHand, unit: UnitView): void {
  openDialog({ title: `What applies to ${unit.name}`, size: 700 }, <AdjustForm field={field} unit={unit} />);
}

export function openGrant(battle: BegunBattle, unit: UnitView): void {
  openDialog({ title: `Grant ${unit.name} an ability`, size: 480 }, <GrantForm battle={battle} unit={unit} />);
}

function HpForm({ battle, unit }: Props): ReactNode {
  const form = useForm({ initialValues: { hp: unit.hp } });
  return (
    <ActionForm
      form={form}
      action="battle.intervene"
      submit="Set"
      input={({ hp }) => ({ battle: battle.id, ruling: { kind: 'hp' as const, unit: unit.index, hp } })}
    >
      <NumberInput
        data-autofocus
        label={`hp, out of ${unit.maxHp}`}
        description="At 0 it is defeated."
        {...form.getInputProps('hp')}
        onFocus={(event) => event.currentTarget.select()}
      />
    </ActionForm>
  );
}

function AdjustForm({ field: { battle, state }, unit: { index } }: RowProps): ReactNode {
  const form = useForm({ initialValues: deploymentSchema.parse(state.setup.units[index]) });
  return (
    <ActionForm
      form={form}
      action="battle.intervene"
      submit="Apply"
      input={(values) => ({ battle: battle.id, ruling: { ...values, kind: 'adjust' as const, unit: index } })}
    >
      <ApplyingFields value={form.values} onChange={form.setValues} sources={exemptable(state, index)} />
    </ActionForm>
  );
}

function GrantForm({ battle, unit }: Props): ReactNode {
  const held = battle.setup.units[unit.index]?.abilities ?? [];
  const offered = abilitiesWith(useAll('rule').filter(({ retired }) => !retired)).filter(
    (entry) => entry.repeats || !held.some(({ key }) => key === keyOf(entry)),
  );
  const pickOf = (key?: string): AbilityPick => {
    const chosen = offered.find((each) => keyOf(each) === key) ?? offered[0];
    return chosen ? freshPick(chosen) : { key: '' };
  };
  const form = useForm({ initialValues: { ability: pickOf() } });
  const entry = findNamed(offered, form.values.ability.key);
  return (
    <ActionForm
      form={form}
      action="battle.intervene"
      submit="Grant"
      input={({ ability }) => ({ battle: battle.id, ruling: { kind: 'grant' as const, unit: unit.index, ability } })}
    >
      <NativeSelect
        data-autofocus
        label="For the rest of this battle"
        data={offered.map((each) => ({ value: keyOf(each), label: each.name }))}
        value={form.values.ability.key}
        onChange={({ currentTarget }) => form.setFieldValue('ability', pickOf(currentTarget.value))}
      />
      {entry && (
        <PickDetails
          entry={entry}
          pick={form.values.ability}
          onChange={(ability) => form.setFieldValue('ability', ability)}
        />
      )}
      <Text size="sm" c="dimmed">
        {entry?.summary}
      </Text>
    </ActionForm>
  );
}
