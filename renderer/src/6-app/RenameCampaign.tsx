import type { ReactNode } from 'react';
import { openDialog } from '../2-kit/dialogs';
import { useWar } from '../3-session/mirror/hooks';
import { ActionForm } from '../4-parts/forms/ActionForm';
import { TextField } from '../4-parts/forms/fields';
import { useForm } from '../4-parts/forms/use-form';

export function openRenameCampaign(): void {
  void openDialog({ title: 'Rename the campaign' }, <RenameCampaign />);
}

function RenameCampaign(): ReactNode {
  const form = useForm({ name: useWar().settings.name }, { editing: true });
  return (
    <ActionForm form={form} action="campaign.rename" input={(values) => values} submit="Rename">
      <TextField path="name" data-autofocus label="Campaign name" />
    </ActionForm>
  );
}
