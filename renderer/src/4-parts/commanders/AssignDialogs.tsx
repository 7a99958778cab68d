import { Text } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../forms/ActionForm';
import { ChroniclePreview } from '../forms/ChroniclePreview';
import { ChoiceField } from '../forms/choice-fields';
import { Forewarning } from '../forms/Forewarning';
import { openOn } from '../forms/open-on';
import type { Option } from '../forms/options';
import { useForm } from '../forms/use-form';
import { inTitle } from '../units/titles';
import { UnitsPreview } from '../units/UnitsPreview';
import { commanderOptions } from './commander-options';

export function openChooseCommander({ id, name }: Unit): void {
  openOn(id, { title: `A commander for ${inTitle({ id, name })}`, size: 740 }, (unit) => <AssignForm unit={unit} />);
}

export function openChooseUnit({ id, name }: Commander): void {
  openOn(id, { title: say(`{A unit} for ${inTitle({ id, name })}`), size: 740 }, (commander) => (
    <AssignForm commander={commander} />
  ));
}

/** Given one of the pair, asks for the other: first from its own polity, then from the rest. */
function AssignForm({ unit, commander }: { unit?: Unit; commander?: Commander }): ReactNode {
  const war = useWar();
  const own = (unit ?? commander)?.polity ?? null;
  const unitOptions = (polity: Id<'polity'> | null): Option[] =>
    war
      .all('unit')
      .filter((each) => each.polity === polity && isUnderArms(each))
      .sort((a, b) => Number(Boolean(a.commander)) - Number(Boolean(b.commander)))
      .map((each) => ({
        value: each.id,
        label: `${labelOf(war, each)}${each.commander ? ` (under ${labelOf(war, war.get(each.commander))})` : ''}`,
      }));
  const groups = [...new Set([own, ...politiesOf(war).map(({ id }) => id), null])]
    .map((polity) => ({
      group: polity ? war.get(polity).name : say('No {polity}'),
      items: unit ? commanderOptions(war, polity) : unitOptions(polity),
    }))
    .filter(({ items }) => items.length > 0);
  const first = groups[0]?.items[0]?.value ?? '';
  const form = useForm({
    commander: commander?.id ?? (first as Id<'commander'>),
    unit: unit?.id ?? (first as Id<'unit'>),
  });
  const preview = usePreview('commander.assign', form.values, { overrule: true });
  const warned = usePreview('commander.assign', form.values);
  const changed = preview.ok ? war.all('unit').filter((each) => preview.value.after.get(each.id) !== each) : [];

  if (groups.length === 0) {
    return (
      <Text size="sm">
        {unit ? 'No commander is serving. Commission one with New.' : say('Muster {a unit} first.')}
      </Text>
    );
  }
  return (
    <ActionForm form={form} action="commander.assign" input={(values) => values} submit="Give the command">
      <ChoiceField
        path={unit ? 'commander' : 'unit'}
        label={unit ? 'Commander' : say('{Unit}')}
        description={say('One commander leads one {unit}.')}
        data-autofocus
        options={groups}
      />
      {preview.ok && changed.length > 0 && (
        <UnitsPreview after={preview.value.after} units={changed.map(({ id }) => id)} />
      )}
      {preview.ok && <ChroniclePreview preview={preview.value} />}
      <Forewarning preview={warned} />
    </ActionForm>
  );
}
