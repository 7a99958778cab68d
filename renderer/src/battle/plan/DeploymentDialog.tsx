import { Checkbox } from '@mantine/core';
import { useForm } from '@mantine/form';
import { exemptableIn } from '@warledger/shared/battle/exemptions';
import { deploymentSchema, type Member, type PlannedBattle } from '@warledger/shared/battle/records';
import { AMBUSH } from '@warledger/shared/catalogue/conditions';
import type { SideIndex } from '@warledger/shared/engine/state';
import type { ReactNode } from 'react';
import { ActionForm } from '../../kit/ActionForm';
import { openDialog } from '../../kit/dialogs';
import { useWar } from '../../session/hooks';
import { ApplyingFields } from '../ApplyingFields';

/** One unit of a plan, and its place in its side's list. */
export interface MemberProps {
  battle: PlannedBattle;
  side: SideIndex;
  member: Member;
  place: number;
}

export function openDeployment(name: string, props: MemberProps): void {
  openDialog({ title: `What applies to ${name}`, size: 700 }, <DeploymentForm {...props} />);
}

function DeploymentForm({ battle, side, member, place }: MemberProps): ReactNode {
  const war = useWar();
  const form = useForm({ initialValues: deploymentSchema.parse(member) });
  return (
    <ActionForm
      form={form}
      action="battle.deploy"
      submit="Apply"
      input={(deployment) => ({ battle: battle.id, side, member: place, deployment })}
    >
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
