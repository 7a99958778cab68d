import { SegmentedControl, Text } from '@mantine/core';
import { bp, counted } from '@warledger/shared/1-core/text/format';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import { type Id, kindOf } from '@warledger/shared/1-core/values/ids';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import type { ResourcePick } from '@warledger/shared/2-rules/model/troops';
import { type Holder, isCounted, menEquipped } from '@warledger/shared/3-war/army/gear';
import type { RecordOf } from '@warledger/shared/3-war/campaign/records';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { ReactNode } from 'react';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../forms/ActionForm';
import { ChroniclePreview } from '../forms/ChroniclePreview';
import { ChoicesField } from '../forms/choice-fields';
import { Forewarning } from '../forms/Forewarning';
import { FormField, NumberField } from '../forms/fields';
import { Gone, openOn } from '../forms/open-on';
import { armyOptions } from '../forms/options';
import { useForm } from '../forms/use-form';
import { UnitsPreview } from '../units/UnitsPreview';

type GearAction = 'gear.give' | 'gear.store' | 'gear.sell';

/** Gives away, stores or sells a unit's gear. */
export function openUnitGear(unit: Id<'unit'>, key: EntryId): void {
  openOn(unit, { title: entryName(key), size: 740 }, (holder) => {
    const pick = holder.resources.find((each) => each.key === key);
    return pick ? (
      <GearForm holder={holder} pick={pick} />
    ) : (
      <Gone>{`${holder.name} no longer has ${entryName(key)}.`}</Gone>
    );
  });
}

/** Issues or sells a lot in the stores. */
export function openStoredGear({ id, resource }: RecordOf<'gear'>, first: GearAction): void {
  openOn(id, { title: entryName(resource.key), size: 740 }, (lot) => (
    <GearForm holder={lot} pick={lot.resource} first={first} />
  ));
}

interface Props {
  holder: Holder & { id: Id<'unit'> | Id<'gear'> };
  pick: ResourcePick;
  first?: GearAction;
}

function GearForm({ holder, pick, first = 'gear.give' }: Props): ReactNode {
  const war = useWar();
  const form = useForm({ action: first, to: [] as Id<'unit'>[], count: pick.value ?? 1 }, { editing: true });
  const isDivisible = isCounted(pick) && (pick.value ?? 1) > 1;
  const { action, to, count } = form.values;
  const fromUnit = kindOf(holder.id) === 'unit';
  const input = { from: holder.id, key: pick.key, to, ...(isDivisible && { count }) };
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
    group: polity ? war.get(polity).name : say('No {polity}'),
    items: armyOptions(
      war,
      recipients.filter((unit) => unit.polity === polity),
    ),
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
      submit={action === 'gear.sell' && after ? `Sell for ${bp(proceeds)}` : verbs[action]}
    >
      <FormField
        as={SegmentedControl}
        path="action"
        aria-label="What to do with it"
        data={Object.entries(verbs).map(([value, label]) => ({ value, label }))}
      />
      {action === 'gear.give' && (
        <ChoicesField
          path="to"
          label="To"
          description={
            isCounted(pick)
              ? say('Engines are shared evenly among the {units}.')
              : say(
                  `It equips ${counted(menEquipped(holder, pick), 'man', 'men')}, in one {unit} or divided among several.`,
                )
          }
          selectFirstOptionOnChange
          hidePickedOptions
          nothingFoundMessage={say('No other {unit} lacks it')}
          options={groups}
        />
      )}
      {isDivisible && <NumberField path="count" label="How many" w={160} />}
      <Text size="sm">
        {action === 'gear.store' && 'Stored gear keeps its size and costs nothing. '}
        {action === 'gear.sell' && `A sale returns half of the price paid, which was ${bp(pick.paid ?? 0)}. `}
        {fromUnit && !after && say('The {unit} that gives it up loses 1 Morale.')}
      </Text>
      {after && affected.length > 0 && <UnitsPreview after={after} units={affected} />}
      {preview.ok && <ChroniclePreview preview={preview.value} />}
      <Forewarning preview={usePreview(action, input)} />
    </ActionForm>
  );
}
