import { Group, Text } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { sizesOf, stepSize } from '@warledger/shared/2-rules/troops/sizes';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { usePreview, useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { ruleSetInPlay, say } from '../../3-session/mirror/words';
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
  const Form = ruleSetInPlay().reorganising.by === 'pairs' ? HalveForm : SplitForm;
  openOn(id, { title: `Split ${inTitle({ id, name })}`, size: 740 }, (unit) => <Form unit={unit} />);
}

export function openMerge(chosen: readonly Unit[]): void {
  const title = `${ruleSetInPlay().reorganising.merge} ${inTitle(...chosen)}`;
  openOnUnits(chosen, { title, size: 740 }, (units) => <MergeForm units={units} />);
}

export function openReform({ id, name }: Unit): void {
  openOn(id, { title: `Reform ${inTitle({ id, name })}`, size: 740 }, (unit) => <ReformForm unit={unit} />);
}

function HalveForm({ unit }: { unit: Unit }): ReactNode {
  const { splitCost } = useRuleSet().reorganising;
  const form = useForm({ unit: unit.id });
  const preview = usePreview('unit.split', form.values, { overrule: true });
  return (
    <ActionForm form={form} action="unit.split" input={() => form.values} submit="Split">
      <Text size="sm">
        {say(
          `It becomes two {units} of the next size down. Each loses ${splitCost} Morale, and keeps its share of hp, the tactics and the resources. The first keeps the commander and the siege engines.`,
        )}
      </Text>
      {preview.ok && <UnitsPreview after={preview.value.after} units={preview.value.value} />}
      {preview.ok && <ChroniclePreview preview={preview.value} />}
      <Forewarning preview={usePreview('unit.split', form.values)} />
    </ActionForm>
  );
}

function ReformForm({ unit }: { unit: Unit }): ReactNode {
  const { reformCost } = useRuleSet().reorganising;
  const form = useForm({ unit: unit.id });
  const preview = usePreview('unit.reform', form.values, { overrule: true });
  return (
    <ActionForm form={form} action="unit.reform" input={() => form.values} submit="Reform">
      <Text size="sm">
        {say(
          `The wounded go home, and the rest become {a unit} of the next size down, with all its hp. It loses ${reformCost} Morale, and keeps its commander, tactics and resources.`,
        )}
      </Text>
      {preview.ok && <UnitsPreview after={preview.value.after} units={[unit.id]} />}
      {preview.ok && <ChroniclePreview preview={preview.value} />}
      <Forewarning preview={usePreview('unit.reform', form.values)} />
    </ActionForm>
  );
}

function SplitForm({ unit }: { unit: Unit }): ReactNode {
  const ruleSet = useRuleSet();
  const form = useForm({ size: stepSize(unit.size, -1) ?? unit.size, count: null as number | null }, { editing: true });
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
  const { by, merge, mergerInWords } = useRuleSet().reorganising;
  const commanders = units.flatMap(({ commander }) => (commander ? war.get(commander) : []));
  const form = useForm({ into: units[0]?.id as Id<'unit'>, name: '', commander: commanders[0]?.id });
  const { into, name, commander } = form.values;
  const choosesCommander = by === 'pairs' && commanders.length > 1;
  const input = {
    units: [into, ...units.map(({ id }) => id)],
    name: name.trim() || undefined,
    commander: choosesCommander ? commander : undefined,
  };
  const preview = usePreview('unit.merge', input, { overrule: true });
  return (
    <ActionForm form={form} action="unit.merge" input={() => input} submit={merge}>
      <Group grow align="start">
        <ChoiceField path="into" label={`${merge} into`} data-autofocus options={armyOptions(war, units)} />
        <TextField path="name" label="New name" placeholder="Keep its name" />
        {choosesCommander && (
          <ChoiceField
            path="commander"
            label="Led by"
            options={commanders.map((each) => ({ value: each.id, label: labelOf(war, each) }))}
          />
        )}
      </Group>
      <Text size="sm">{mergerInWords}</Text>
      {preview.ok && <UnitsPreview after={preview.value.after} units={[into]} />}
      {preview.ok && <ChroniclePreview preview={preview.value} />}
      <Forewarning preview={usePreview('unit.merge', input)} />
    </ActionForm>
  );
}
