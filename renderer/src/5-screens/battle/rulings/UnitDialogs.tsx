import { Text } from '@mantine/core';
import { abilitiesWith } from '@warledger/shared/2-rules/catalogue/custom';
import type { BattleState } from '@warledger/shared/2-rules/engine/state';
import type { UnitView } from '@warledger/shared/2-rules/engine/view';
import { overviewOf, type UnitSummary } from '@warledger/shared/2-rules/engine/view';
import { findEntry } from '@warledger/shared/2-rules/model/lookup';
import type { AbilityPick } from '@warledger/shared/2-rules/model/troops';
import { exemptable } from '@warledger/shared/3-war/battle/exemptions';
import { type BegunBattle, deploymentSchema } from '@warledger/shared/3-war/battle/records';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { useAll, useRuleSet } from '../../../3-session/mirror/hooks';
import { freshPick, PickDetails } from '../../../4-parts/army/PickDetails';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { NumberField } from '../../../4-parts/forms/fields';
import { Gone } from '../../../4-parts/forms/open-on';
import { useForm } from '../../../4-parts/forms/use-form';
import { ApplyingFields } from '../ApplyingFields';
import { openOnBattle } from './open-on-battle';

interface Props {
  battle: BegunBattle;
  unit: UnitView;
}

export function openSetHp(battle: BegunBattle, unit: UnitView): void {
  openOnBattle(battle, { title: `Set the hp of ${unit.name}`, size: 400 }, (now, state) => (
    <HpForm battle={now} unit={overviewOf(state).units[unit.index] ?? unit} />
  ));
}

export function openAdjust(battle: BegunBattle, unit: UnitView): void {
  openOnBattle(battle, { title: `What applies to ${unit.name}`, size: 700 }, (now, state) =>
    state.setup.units[unit.index] ? (
      <AdjustForm battle={now} state={state} unit={unit} />
    ) : (
      <Gone>{`${unit.name} is no longer in this battle.`}</Gone>
    ),
  );
}

export function openGrant(battle: BegunBattle, unit: UnitView): void {
  openDialog({ title: `Grant ${unit.name} an ability`, size: 480 }, <GrantForm battle={battle} unit={unit} />);
}

function HpForm({ battle, unit }: { battle: BegunBattle; unit: UnitSummary }): ReactNode {
  const form = useForm({ hp: unit.hp }, { editing: true });
  return (
    <ActionForm
      form={form}
      action="battle.intervene"
      submit="Set"
      input={({ hp }) => ({ battle: battle.id, ruling: { kind: 'hp' as const, unit: unit.index, hp } })}
    >
      <NumberField
        path="hp"
        data-autofocus
        label={`hp, out of ${unit.maxHp}`}
        description="At 0 it is defeated."
        onFocus={(event) => event.currentTarget.select()}
      />
    </ActionForm>
  );
}

function AdjustForm({ battle, state, unit: { index } }: Props & { state: BattleState }): ReactNode {
  const form = useForm(deploymentSchema.parse(state.setup.units[index]), { editing: true });
  return (
    <ActionForm
      form={form}
      action="battle.intervene"
      submit="Apply"
      input={(values) => ({ battle: battle.id, ruling: { ...values, kind: 'adjust' as const, unit: index } })}
    >
      <ApplyingFields sources={exemptable(state, index)} />
    </ActionForm>
  );
}

function GrantForm({ battle, unit }: Props): ReactNode {
  const ruleSet = useRuleSet();
  const held = battle.setup.units[unit.index]?.abilities ?? [];
  const offered = abilitiesWith(
    ruleSet,
    useAll('rule').filter(({ retired }) => !retired),
  ).filter((entry) => entry.repeats || !held.some(({ key }) => key === entry.id));
  const pickOf = (key?: string): AbilityPick => {
    const chosen = offered.find((each) => each.id === key) ?? offered[0];
    return chosen ? freshPick(chosen) : { key: '' };
  };
  const form = useForm({ ability: pickOf() });
  const entry = findEntry(offered, form.values.ability.key);
  return (
    <ActionForm
      form={form}
      action="battle.intervene"
      submit="Grant"
      input={({ ability }) => ({ battle: battle.id, ruling: { kind: 'grant' as const, unit: unit.index, ability } })}
    >
      <ChoiceField
        path="ability.key"
        data-autofocus
        label="For the rest of this battle"
        options={offered.map((each) => ({ value: each.id, label: each.name }))}
        alsoSet={(key) => ({ ability: pickOf(key) })}
      />
      {entry && (
        <PickDetails
          entry={entry}
          pick={form.values.ability}
          onChange={(ability) => form.setFieldValue('ability', ability)}
        />
      )}
      <Text size="sm" c="dimmed">
        {entry?.summary}
      </Text>
    </ActionForm>
  );
}
