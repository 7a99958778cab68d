import { Group, NativeSelect } from '@mantine/core';
import { defined } from '@warledger/shared/1-core/values/defined';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { AMBUSH } from '@warledger/shared/2-rules/entries/conditions';
import { exemptableIn } from '@warledger/shared/3-war/battle/exemptions';
import { deploymentSchema, type PlannedBattle, type PlannedUnit } from '@warledger/shared/3-war/battle/records';
import type { ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { orderOptions } from '../../../4-parts/battle/order-options';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { TickField } from '../../../4-parts/forms/fields';
import { Gone, openOn } from '../../../4-parts/forms/open-on';
import { useForm } from '../../../4-parts/forms/use-form';
import { ApplyingFields } from '../ApplyingFields';

interface MemberProps {
  battle: PlannedBattle;
  side: SideIndex;
  member: PlannedUnit;
}

export function openDeployment(name: string, { battle, side, member }: MemberProps): void {
  openOn(battle.id, { title: `What applies to ${name}`, size: 700 }, (now) => {
    if (now.status !== 'planned') return <Gone>The battle has begun.</Gone>;
    // A throwaway has no id to find it by. If it has changed, the action refuses.
    const same = now.sides[side].members.find(
      (each) => 'unit' in each && 'unit' in member && each.unit === member.unit,
    );
    return <DeploymentForm battle={now} side={side} member={same ?? member} />;
  });
}

function DeploymentForm({ battle, side, member }: MemberProps): ReactNode {
  const war = useWar();
  const form = useForm(deploymentSchema.parse(member), { editing: true });
  const { tactic, strategy } = form.values.orders ?? {};
  const opening = (part: 'tactic' | 'strategy'): ReactNode => (
    <NativeSelect
      label={`Opening ${part}`}
      data={orderOptions(part)}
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
      <ApplyingFields sources={exemptableIn(war, battle, side, member)} />
      {battle.sides[side].conditions.includes(AMBUSH.id) && (
        <TickField path="leadsAmbush" label="It leads the ambush, and makes the check" />
      )}
    </ActionForm>
  );
}
