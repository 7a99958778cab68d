import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { ActionForm } from '../kit/ActionForm';
import { openDialog } from '../kit/dialogs';
import { useWar } from '../session/hooks';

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
