import { Group, NativeSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Unit } from '@warledger/shared/army/records';
import { isUnderArms } from '@warledger/shared/army/unit';
import { type Commander, leaderSchema } from '@warledger/shared/commanders/records';
import { politiesOf } from '@warledger/shared/polity/standing';
import type { ReactNode } from 'react';
import { idOrNull, likeliestPolity, optionsOf } from '../army/choices';
import { ActionForm } from '../kit/ActionForm';
import { openDialog } from '../kit/dialogs';
import { NumberInput } from '../kit/NumberInput';
import { useWar } from '../session/hooks';
import { BLANK_LEADER, LeaderForm } from './LeaderForm';

export function openNewCommander(unit?: Unit): void {
  openDialog({ title: 'New commander', size: 600 }, <NewCommanderForm unit={unit} />);
}

export function openEditCommander(commander: Commander): void {
  openDialog({ title: `Edit ${commander.name}`, size: 600 }, <EditCommanderForm commander={commander} />);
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
  return (
    <ActionForm
      form={form}
      action="commander.create"
      input={(values) => ({ ...leader, polity: idOrNull<'polity'>(polity), unit: idOrNull<'unit'>(values.unit) })}
      submit="Commission"
    >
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
        <NativeSelect label="Leads" data={optionsOf(units, 'No unit yet')} {...form.getInputProps('unit')} />
      </Group>
    </ActionForm>
  );
}

function EditCommanderForm({ commander }: { commander: Commander }): ReactNode {
  const polities = useWar()
    .all('polity')
    .filter(({ id, retired }) => !retired || id === commander.polity);
  const { id, boonsOwed, timesRansomed } = commander;
  const form = useForm({
    initialValues: { leader: leaderSchema.parse(commander), polity: commander.polity ?? '', boonsOwed, timesRansomed },
  });
  return (
    <ActionForm
      form={form}
      action="commander.edit"
      input={({ leader, polity, ...counts }) => ({
        commander: id,
        ...leader,
        ...counts,
        polity: idOrNull<'polity'>(polity),
      })}
      submit="Save"
    >
      <LeaderForm
        path=""
        value={form.values.leader}
        onChange={(leader) => form.setValues({ leader })}
        errors={form.errors}
      />
      <Group grow align="start" gap="xs">
        <NativeSelect
          label="Polity"
          description={form.isDirty('polity') && 'The unit and the office stay behind.'}
          data={optionsOf(polities, 'No polity')}
          {...form.getInputProps('polity')}
        />
        <NumberInput label="Boons to choose" {...form.getInputProps('boonsOwed')} />
        <NumberInput label="Times ransomed" {...form.getInputProps('timesRansomed')} />
      </Group>
    </ActionForm>
  );
}
