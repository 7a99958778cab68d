import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { openDialog } from '../2-kit/dialogs';
import { useWar } from '../3-session/mirror/hooks';
import { ActionForm } from '../4-parts/forms/ActionForm';

export function openRenameCampaign(): void {
  void openDialog({ title: 'Rename the campaign' }, <RenameCampaign />);
}

function RenameCampaign(): ReactNode {
  const form = useForm({ initialValues: { name: useWar().settings.name } });
  return (
    <ActionForm form={form} action="campaign.rename" input={(values) => values} submit="Rename">
      <TextInput data-autofocus label="Campaign name" {...form.getInputProps('name')} />
    </ActionForm>
  );
}
