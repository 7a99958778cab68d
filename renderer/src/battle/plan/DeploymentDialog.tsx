import { Checkbox } from '@mantine/core';
import { useForm } from '@mantine/form';
import { exemptableIn } from '@warledger/shared/battle/exemptions';
import { troopsOf } from '@warledger/shared/battle/planning';
import { deploymentSchema, type Member, type PlannedBattle } from '@warledger/shared/battle/records';
import type { War } from '@warledger/shared/campaign/war';
import { AMBUSH } from '@warledger/shared/catalogue/conditions';
import type { SideIndex } from '@warledger/shared/engine/state';
import type { ReactNode } from 'react';
import { ActionForm } from '../../kit/ActionForm';
import { openDialog } from '../../kit/dialogs';
import { useWar } from '../../session/hooks';
import { ApplyingFields } from '../ApplyingFields';

export function openDeployment(war: War, battle: PlannedBattle, side: SideIndex, place: number): void {
  const member = battle.sides[side].members[place];
  if (!member) return;
  const title = `What applies to ${troopsOf(war, member).name}`;
  openDialog({ title, size: 700 }, <DeploymentForm battle={battle} side={side} member={member} place={place} />);
}

function DeploymentForm({
  battle,
  side,
  member,
  place,
}: {
  battle: PlannedBattle;
  side: SideIndex;
  member: Member;
  place: number;
}): ReactNode {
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
