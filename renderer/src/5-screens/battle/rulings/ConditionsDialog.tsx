import { Stack } from '@mantine/core';
import { SIDES } from '@warledger/shared/3-war/battle/naming';
import type { BegunBattle } from '@warledger/shared/3-war/battle/records';
import type { ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { ConditionFields, DefenseFields } from '../../../4-parts/battle/ConditionFields';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { useForm } from '../../../4-parts/forms/use-form';
import { talliedFor } from '../tallied';
import { openOnBattle } from './open-on-battle';

export function openConditions(battle: BegunBattle): void {
  openOnBattle(battle, { title: 'Change the conditions', size: 600 }, (now) => <ConditionsForm battle={now} />);
}

function ConditionsForm({ battle }: { battle: BegunBattle }): ReactNode {
  const war = useWar();
  const form = useForm({ conditions: battle.setup.conditions, sides: battle.setup.sides }, { editing: true });
  const { conditions, sides } = form.values;
  return (
    <ActionForm
      form={form}
      action="battle.intervene"
      submit="Apply"
      input={(values) => ({ battle: battle.id, ruling: { ...values, kind: 'conditions' as const } })}
    >
      <Stack gap={5} role="group" aria-label="The whole field">
        <div className="caption">The whole field</div>
        <ConditionFields
          scope="field"
          value={conditions}
          onChange={(chosen) => form.setFieldValue('conditions', chosen)}
        />
      </Stack>
      {SIDES.map((side) => (
        <Stack key={side} gap={5} role="group" aria-label={sides[side].name}>
          <div className="caption">{sides[side].name}</div>
          <ConditionFields
            scope="side"
            value={sides[side].conditions}
            tallied={talliedFor(war, battle.id, side)}
            onChange={(chosen) => form.setFieldValue(`sides.${side}.conditions`, chosen)}
          />
          <DefenseFields
            value={sides[side].defense}
            onChange={(chosen) => form.setFieldValue(`sides.${side}.defense`, chosen)}
          />
        </Stack>
      ))}
    </ActionForm>
  );
}
