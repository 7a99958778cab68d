import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import { defined } from '@warledger/shared/1-core/values/defined';
import { AMBUSH } from '@warledger/shared/2-rules/catalogue/conditions';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { exemptableIn } from '@warledger/shared/3-war/battle/exemptions';
import { deploymentSchema, type Member, type PlannedBattle } from '@warledger/shared/3-war/battle/records';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { useWar } from '../../../3-session/mirror/hooks';
import { ORDER_CHOICES } from '../../../4-parts/battle/order-choices';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { ApplyingFields } from '../ApplyingFields';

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
