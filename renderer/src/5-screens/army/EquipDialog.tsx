import { Group, NativeSelect, Text } from '@mantine/core';
import { bp } from '@warledger/shared/1-core/text/format';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import { totalOf } from '@warledger/shared/1-core/values/totals';
import { resourcePrice } from '@warledger/shared/2-rules/catalogue/prices';
import { SIEGE_ENGINES } from '@warledger/shared/2-rules/entries/resources';
import type { Resource } from '@warledger/shared/2-rules/model/entry';
import type { ResourcePick } from '@warledger/shared/2-rules/model/troops';
import { resourcePickSchema } from '@warledger/shared/2-rules/model/troops';
import { resourceOf } from '@warledger/shared/3-war/army/gear';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { usePreview, useRuleSet } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { freshPick, PickDetails } from '../../4-parts/army/PickDetails';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { Forewarning } from '../../4-parts/forms/Forewarning';
import { FormField, TickField } from '../../4-parts/forms/fields';
import { openOnUnits } from '../../4-parts/forms/open-on';
import { useForm } from '../../4-parts/forms/use-form';
import { PurchaseOutlooks } from '../../4-parts/polity/PurchaseOutlooks';
import { inTitle } from '../../4-parts/units/titles';
import { UnitsPreview } from '../../4-parts/units/UnitsPreview';

export function openEquip(chosen: readonly Unit[]): void {
  openOnUnits(chosen, { title: `Equip ${inTitle(...chosen)}`, size: 740 }, (units) => <EquipForm units={units} />);
}

function EquipForm({ units }: { units: readonly Unit[] }): ReactNode {
  const ruleSet = useRuleSet();
  const lacking = ({ id, counted }: Resource): Unit[] =>
    units.filter(({ resources }) => counted || !resources.some(({ key }) => key === id));
  const form = useForm<{ resource: ResourcePick; free: boolean }>({
    resource: freshPick(ruleSet.catalogue.resources.find((each) => lacking(each).length > 0) ?? SIEGE_ENGINES),
    free: false,
  });
  const { resource: pick, free } = form.values;
  const resource = resourceOf(ruleSet, pick);
  const offered = ruleSet.catalogue.resources.filter((each) => each === resource || lacking(each).length > 0);
  const buyers = lacking(resource);
  const input: InputOf<'unit.buy'> = { units: buyers.map(({ id }) => id), resource: pick, paid: !free };
  const priceOf = (each: Resource): string => {
    const wanted = each === resource ? pick : freshPick(each);
    if (!resourcePickSchema.safeParse(wanted).success) return '? BP';
    return bp(totalOf(lacking(each).map(({ size, polity }) => (polity ? resourcePrice(each, wanted, size) : 0))));
  };
  const granted = usePreview('unit.buy', { ...input, paid: false }, { overrule: true });
  const bought = usePreview('unit.buy', input, { overrule: true });

  return (
    <ActionForm
      form={form}
      action="unit.buy"
      input={() => input}
      submit={free ? 'Grant it' : `Buy for ${priceOf(resource)}`}
    >
      <Group align="end" gap="xs">
        <FormField
          as={NativeSelect}
          path="resource"
          label="Resource"
          flex={1}
          data-autofocus
          data={offered.map((each) => ({ value: each.id, label: `${each.name} · ${priceOf(each)}` }))}
          value={pick.key}
          onChange={({ currentTarget }) =>
            form.setFieldValue('resource', freshPick(resourceOf(ruleSet, { key: currentTarget.value as EntryId })))
          }
        />
        <PickDetails entry={resource} pick={pick} onChange={(changed) => form.setFieldValue('resource', changed)} />
      </Group>
      <Text size="sm">
        {resource.summary} {buyers.length < units.length && say('{Units} that have it already are passed over.')}
      </Text>
      <TickField path="free" label="A gift or plunder: pay nothing" />
      {granted.ok && <UnitsPreview after={granted.value.after} units={input.units} />}
      <Forewarning preview={usePreview('unit.buy', input)} />
      {bought.ok && <PurchaseOutlooks polities={buyers.map(({ polity }) => polity)} after={bought.value.after} />}
    </ActionForm>
  );
}
