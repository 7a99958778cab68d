import { Group } from '@mantine/core';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import { leaderSchema } from '@warledger/shared/2-rules/rule-sets/schemas';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { Forewarning } from '../forms/Forewarning';
import { NumberField } from '../forms/fields';
import { openOn } from '../forms/open-on';
import { armyOptions, likeliestPolity, none, politiesToOffer, recordOptions } from '../forms/options';
import { useForm } from '../forms/use-form';
import { inTitle } from '../units/titles';
import { LeaderForm, newLeader } from './LeaderForm';

interface Post {
  polity: Id<'polity'>;
  office: EntryId;
}

export function openNewCommander(unit?: Unit): void {
  openDialog({ title: 'New commander', size: 600 }, <NewCommanderForm unit={unit} />);
}

export function openNewOfficer(post: Post): void {
  openDialog({ title: `New ${entryName(post.office)}`, size: 600 }, <NewCommanderForm post={post} />);
}

export function openEditCommander({ id, name }: Commander): void {
  openOn(id, { title: `Edit ${inTitle({ id, name })}`, size: 600 }, (commander) => (
    <EditCommanderForm commander={commander} />
  ));
}

function NewCommanderForm({ unit, post }: { unit?: Unit; post?: Post }): ReactNode {
  const war = useWar();
  const form = useForm({
    ...newLeader(),
    polity: unit ? unit.polity : likeliestPolity(war),
    unit: unit?.id ?? null,
    ...post,
  });
  const input = form.values;
  const units = war
    .all('unit')
    .filter((each) => isUnderArms(each) && each.polity === input.polity && (!each.commander || each.id === unit?.id));

  const preview = usePreview('commander.create', { ...input, name: input.name.trim() || 'the new commander' });
  return (
    <ActionForm form={form} action="commander.create" input={() => input} submit="Commission">
      <LeaderForm />
      <Group grow align="start" gap="xs">
        <ChoiceField
          path="polity"
          label={say('{Polity}')}
          options={[...recordOptions(politiesOf(war)), none(say('No {polity}'))]}
          alsoSet={() => ({ unit: null })}
        />
        <ChoiceField path="unit" label="Leads" options={[...armyOptions(war, units), none(say('No {unit} yet'))]} />
      </Group>
      <Forewarning preview={preview} />
    </ActionForm>
  );
}

function EditCommanderForm({ commander }: { commander: Commander }): ReactNode {
  const polities = politiesToOffer(useWar(), [commander.polity]);
  const { id, polity, boonsOwed, timesRansomed } = commander;
  const form = useForm(
    {
      ...leaderSchema.parse(commander),
      polity,
      boonsOwed,
      timesRansomed,
    },
    { editing: true },
  );
  const input = { ...form.values, commander: id };
  return (
    <ActionForm form={form} action="commander.edit" input={() => input} submit="Save">
      <LeaderForm />
      <Group grow align="start" gap="xs">
        <ChoiceField
          path="polity"
          label={say('{Polity}')}
          options={[...recordOptions(polities), none(say('No {polity}'))]}
        />
        <NumberField path="boonsOwed" label="Boons to choose" />
        <NumberField path="timesRansomed" label="Times ransomed" />
      </Group>
      <Forewarning preview={usePreview('commander.edit', input)} />
    </ActionForm>
  );
}
