import { Group, Text } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { sizesOf, stepSize } from '@warledger/shared/2-rules/troops/sizes';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { usePreview, useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChroniclePreview } from '../../4-parts/forms/ChroniclePreview';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { Forewarning } from '../../4-parts/forms/Forewarning';
import { NumberField, TextField } from '../../4-parts/forms/fields';
import { openOn, openOnUnits } from '../../4-parts/forms/open-on';
import { armyOptions } from '../../4-parts/forms/options';
import { useForm } from '../../4-parts/forms/use-form';
import { sizeOptions } from '../../4-parts/units/size-labels';
import { inTitle } from '../../4-parts/units/titles';
import { UnitsPreview } from '../../4-parts/units/UnitsPreview';

export function openSplit({ id, name }: Unit): void {
  openOn(id, { title: `Split ${inTitle({ id, name })}`, size: 740 }, (unit) => <SplitForm unit={unit} />);
}

export function openMerge(chosen: readonly Unit[]): void {
  openOnUnits(chosen, { title: `Merge ${inTitle(...chosen)}`, size: 740 }, (units) => <MergeForm units={units} />);
}

function SplitForm({ unit }: { unit: Unit }): ReactNode {
  const ruleSet = useRuleSet();
  const form = useForm({ size: stepSize(unit.size, -1) ?? 'I', count: null as number | null }, { editing: true });
  const { size, count } = form.values;
  const input = { unit: unit.id, size, count: count ?? undefined };
  const preview = usePreview('unit.split', input, { overrule: true });
  return (
    <ActionForm form={form} action="unit.split" input={() => input} submit="Split">
      <Group grow align="start">
        <ChoiceField
          path="size"
          label={say('Into {units} of size')}
          data-autofocus
          options={sizeOptions(sizesOf(ruleSet).slice(0, sizesOf(ruleSet).indexOf(unit.size)))}
        />
        <NumberField path="count" label="How many" blank="As many as it fills" />
      </Group>
      <Text size="sm">
        {say(
          'The rest of the men form the largest {units} that they fill. Each part has its share of hp, gear, arrears and any ruling on Consumption. The first keeps the commander, the siege engines and the bill for potions. All keep the {unit}’s place in the pay order and in any planned battle.',
        )}
      </Text>
      {preview.ok && <UnitsPreview after={preview.value.after} units={preview.value.value} />}
      {preview.ok && <ChroniclePreview preview={preview.value} />}
      <Forewarning preview={usePreview('unit.split', input)} fields={!form.errors.count} />
    </ActionForm>
  );
}

function MergeForm({ units }: { units: readonly Unit[] }): ReactNode {
  const war = useWar();
  const form = useForm({ into: units[0]?.id as Id<'unit'>, name: '' });
  const { into, name } = form.values;
  const input = { units: [into, ...units.map(({ id }) => id)], name: name.trim() || undefined };
  const preview = usePreview('unit.merge', input, { overrule: true });
  return (
    <ActionForm form={form} action="unit.merge" input={() => input} submit="Merge">
      <Group grow align="start">
        <ChoiceField path="into" label="Merge into" data-autofocus options={armyOptions(war, units)} />
        <TextField path="name" label="New name" placeholder="Keep its name" />
      </Group>
      <Text size="sm">
        {say(
          'The merged {unit} has their share of hp, the lowest Morale, all their arrears, rulings and siege engines, and the gear that they all have.',
        )}
      </Text>
      {preview.ok && <UnitsPreview after={preview.value.after} units={[into]} />}
      {preview.ok && <ChroniclePreview preview={preview.value} />}
      <Forewarning preview={usePreview('unit.merge', input)} />
    </ActionForm>
  );
}
