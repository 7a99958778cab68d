import { Group, NativeSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import { leaderSchema } from '@warledger/shared/2-rules/troops/leader';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { NumberInput } from '../../2-kit/NumberInput';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { openOn } from '../forms/Current';
import { idOrNull, likeliestPolity, optionsOf, unitOptions } from '../forms/choices';
import { Forewarning } from '../forms/Forewarning';
import { useEditForm } from '../forms/use-edit-form';
import { BLANK_LEADER, LeaderForm } from './LeaderForm';

export function openNewCommander(unit?: Unit): void {
  openDialog({ title: 'New commander', size: 600 }, <NewCommanderForm unit={unit} />);
}

export function openEditCommander({ id, name }: Commander): void {
  openOn(id, { title: `Edit ${name}`, size: 600 }, (commander) => <EditCommanderForm commander={commander} />);
}

function NewCommanderForm({ unit }: { unit?: Unit }): ReactNode {
  const war = useWar();
  const form = useForm({
    initialValues: {
      leader: BLANK_LEADER,
      polity: (unit ? (unit.polity ?? '') : likeliestPolity(war)) as string,
      unit: unit?.id ?? '',
    },
  });
  const { leader, polity } = form.values;
  const units = war
    .all('unit')
    .filter((each) => isUnderArms(each) && (each.polity ?? '') === polity && (!each.commander || each.id === unit?.id));
  // A unit that has since gone, or been given a commander, is neither shown nor taken.
  const led = units.find(({ id }) => id === form.values.unit)?.id ?? null;
  const input = { ...leader, polity: idOrNull<'polity'>(polity), unit: led };
  const preview = usePreview('commander.create', { ...input, name: leader.name.trim() || 'the new commander' });
  return (
    <ActionForm form={form} action="commander.create" input={() => input} submit="Commission">
      <LeaderForm
        path=""
        value={leader}
        onChange={(changed) => form.setValues({ leader: changed })}
        errors={form.errors}
      />
      <Group grow align="start" gap="xs">
        <NativeSelect
          label="Polity"
          data={optionsOf(politiesOf(war), 'No polity')}
          {...form.getInputProps('polity')}
          onChange={({ currentTarget }) => form.setValues({ polity: currentTarget.value, unit: '' })}
        />
        <NativeSelect
          label="Leads"
          data={unitOptions(war, units, 'No unit yet')}
          {...form.getInputProps('unit')}
          value={led ?? ''}
        />
      </Group>
      <Forewarning preview={preview} />
    </ActionForm>
  );
}

function EditCommanderForm({ commander }: { commander: Commander }): ReactNode {
  const polities = useWar()
    .all('polity')
    .filter(({ id, retired }) => !retired || id === commander.polity);
  const { id, boonsOwed, timesRansomed } = commander;
  const form = useEditForm({
    leader: leaderSchema.parse(commander),
    polity: commander.polity ?? '',
    boonsOwed,
    timesRansomed,
  });
  const { leader, polity, ...counts } = form.values;
  const input = { commander: id, ...leader, ...counts, polity: idOrNull<'polity'>(polity) };
  return (
    <ActionForm form={form} action="commander.edit" input={() => input} submit="Save">
      <LeaderForm
        path=""
        value={form.values.leader}
        onChange={(leader) => form.setValues({ leader })}
        errors={form.errors}
      />
      <Group grow align="start" gap="xs">
        <NativeSelect label="Polity" data={optionsOf(polities, 'No polity')} {...form.getInputProps('polity')} />
        <NumberInput label="Boons to choose" {...form.getInputProps('boonsOwed')} />
        <NumberInput label="Times ransomed" {...form.getInputProps('timesRansomed')} />
      </Group>
      <Forewarning preview={usePreview('commander.edit', input)} />
    </ActionForm>
  );
}
