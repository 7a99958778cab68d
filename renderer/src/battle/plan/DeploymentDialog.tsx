import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import { exemptableIn } from '@warledger/shared/battle/exemptions';
import { deploymentSchema, type Member, type PlannedBattle } from '@warledger/shared/battle/records';
import { defined } from '@warledger/shared/campaign/defined';
import { AMBUSH } from '@warledger/shared/catalogue/conditions';
import type { SideIndex } from '@warledger/shared/engine/state';
import type { ReactNode } from 'react';
import { ActionForm } from '../../kit/ActionForm';
import { openDialog } from '../../kit/dialogs';
import { useWar } from '../../session/hooks';
import { ApplyingFields } from '../ApplyingFields';
import { ORDER_CHOICES } from '../order-choices';

interface MemberProps {
  battle: PlannedBattle;
  side: SideIndex;
  member: Member;
}

export function openDeployment(name: string, props: MemberProps): void {
  openDialog({ title: `What applies to ${name}`, size: 700 }, <DeploymentForm {...props} />);
}

function DeploymentForm({ battle, side, member }: MemberProps): ReactNode {
  const war = useWar();
  const form = useForm({ initialValues: deploymentSchema.parse(member) });
  const { tactic, strategy } = form.values.orders ?? {};
  const opening = (part: 'tactic' | 'strategy'): ReactNode => (
    <NativeSelect
      label={`Opening ${part}`}
      data={ORDER_CHOICES[part]}
      value={form.values.orders?.[part] ?? ''}
      onChange={({ currentTarget: { value } }) =>
        form.setFieldValue('orders', defined({ tactic, strategy, [part]: value || undefined }))
      }
    />
  );
  return (
    <ActionForm
      form={form}
      action="battle.deploy"
      submit="Apply"
      input={(deployment) => ({ battle: battle.id, side, member, deployment })}
    >
      <Group grow>
        {opening('tactic')}
        {opening('strategy')}
      </Group>
      <ApplyingFields value={form.values} onChange={form.setValues} sources={exemptableIn(war, battle, side, member)} />
      {battle.sides[side].conditions.includes(AMBUSH.name) && (
        <Checkbox
          label="It leads the ambush, and makes the check"
          checked={form.values.leadsAmbush ?? false}
          onChange={() => form.setFieldValue('leadsAmbush', !form.values.leadsAmbush)}
        />
      )}
    </ActionForm>
  );
}
