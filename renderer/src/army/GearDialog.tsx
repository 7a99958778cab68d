import { MultiSelect, SegmentedControl, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type Holder, isCounted } from '@warledger/shared/army/gear';
import { menIn } from '@warledger/shared/army/head-count';
import type { ResourcePick } from '@warledger/shared/army/troops';
import { isUnderArms } from '@warledger/shared/army/unit';
import { type Id, kindOf } from '@warledger/shared/campaign/ids';
import { writePick } from '@warledger/shared/catalogue/picks';
import { bp, plain } from '@warledger/shared/figures/format';
import type { ReactNode } from 'react';
import { ActionForm } from '../kit/ActionForm';
import { openDialog } from '../kit/dialogs';
import { NumberInput } from '../kit/NumberInput';
import { usePreview, useWar } from '../session/hooks';
import { Forewarning } from './Forewarning';
import { UnitsPreview } from './UnitsPreview';

type GearAction = 'gear.give' | 'gear.store' | 'gear.sell';

interface Props {
  holder: Holder & { id: Id<'unit'> | Id<'gear'> };
  pick: ResourcePick;
  first?: GearAction;
}

/** Gives away, stores or sells a unit's gear, or a lot in the stores. */
export function openGear(props: Props): void {
  openDialog({ title: `${writePick(props.pick)}, Size ${props.holder.size}`, size: 740 }, <GearForm {...props} />);
}

function GearForm({ holder, pick, first = 'gear.give' }: Props): ReactNode {
  const war = useWar();
  const form = useForm({ initialValues: { action: first, to: [] as Id<'unit'>[], count: pick.value ?? 1 } });
  const { action, to, count } = form.values;
  const fromUnit = kindOf(holder.id) === 'unit';
  const input = { from: holder.id, key: pick.key, to, ...(isCounted(pick) && { count }) };
  const preview = usePreview(action, input, { overrule: true });
  const after = preview.ok ? preview.value.after : null;
  const affected = [...(fromUnit ? [holder.id as Id<'unit'>] : []), ...(action === 'gear.give' ? to : [])];
  const proceeds = after && holder.polity ? after.get(holder.polity).treasury - war.get(holder.polity).treasury : 0;
  const recipients = war
    .all('unit')
    .filter((unit) => isUnderArms(unit) && unit.id !== holder.id)
    .filter(({ resources }) => isCounted(pick) || !resources.some(({ key }) => key === pick.key))
    .sort((a, b) => Number(b.polity === holder.polity) - Number(a.polity === holder.polity));
  const groups = [...new Set(recipients.map(({ polity }) => polity))].map((polity) => ({
    group: polity ? war.get(polity).name : 'No polity',
    items: recipients
      .filter((unit) => unit.polity === polity)
      .map(({ id, name, size }) => ({ value: id, label: `${name} (${size})` })),
  }));
  const verbs = {
    'gear.give': fromUnit ? 'Transfer' : 'Issue',
    ...(fromUnit && { 'gear.store': 'Store' }),
    'gear.sell': 'Sell',
  };

  return (
    <ActionForm
      form={form}
      action={action}
      input={() => input}
      submit={action === 'gear.sell' ? `Sell for ${bp(proceeds)}` : verbs[action]}
    >
      <SegmentedControl
        aria-label="What to do with it"
        data={Object.entries(verbs).map(([value, label]) => ({ value, label }))}
        {...form.getInputProps('action')}
      />
      {action === 'gear.give' && (
        <MultiSelect
          label="To"
          description={`It equips ${plain(menIn([holder]))} men, in one unit or divided among several.`}
          selectFirstOptionOnChange
          hidePickedOptions
          nothingFoundMessage="No other unit lacks it"
          data={groups}
          {...form.getInputProps('to')}
        />
      )}
      {isCounted(pick) && (pick.value ?? 1) > 1 && (
        <NumberInput label="How many" w={160} {...form.getInputProps('count')} />
      )}
      <Text size="sm">
        {action === 'gear.store' && 'Stored gear keeps its size and costs nothing. '}
        {action === 'gear.sell' && `A sale returns half of the price paid, which was ${bp(pick.paid ?? 0)}. `}
        {fromUnit && 'The unit that gives it up loses 1 Morale.'}
      </Text>
      {after && affected.length > 0 && <UnitsPreview after={after} units={affected} />}
      <Forewarning preview={usePreview(action, input)} />
    </ActionForm>
  );
}
