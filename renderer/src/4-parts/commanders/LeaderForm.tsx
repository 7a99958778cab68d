import { Checkbox, Group, Stack } from '@mantine/core';
import { counted, listed, signed } from '@warledger/shared/1-core/text/format';
import { boonsWith } from '@warledger/shared/2-rules/catalogue/custom';
import { PROFICIENCIES } from '@warledger/shared/2-rules/mass-combat/leaders';
import { loyaltyAdjustment } from '@warledger/shared/2-rules/mass-combat/morale';
import type { Office } from '@warledger/shared/2-rules/model/entry';
import type { Leader } from '@warledger/shared/2-rules/model/leader';
import type { RuleSet } from '@warledger/shared/2-rules/model/rule-set';
import type { ReactNode } from 'react';
import { useAll, useRuleSet } from '../../3-session/mirror/hooks';
import { ChoiceField, ChoicesField } from '../forms/choice-fields';
import { Field, NumberField, TextField, TickField } from '../forms/fields';
import { useEnclosingForm } from '../forms/form-context';
import { none, type Option } from '../forms/options';
import classes from './commanders.module.css';

export const BLANK_LEADER: Leader = {
  name: '',
  level: 3,
  leadership: 12,
  proficiencies: [],
  boons: [],
  office: null,
  unlucky: false,
  pc: false,
};

function officeOptions({ catalogue }: RuleSet): Option<string | null>[] {
  const label = ({ name, boons }: Office): string =>
    `${name} (boon: ${listed(
      boons.map((boon) => boon.name),
      'or',
    )})`;
  return [none('None'), ...catalogue.offices.map((office) => ({ value: office.id, label: label(office) }))];
}

/** Everything that a commander brings to a unit, kept under `path` or among the form’s own values. It needs about 480 pixels. */
export function LeaderForm({ path }: { path?: string }): ReactNode {
  const ruleSet = useRuleSet();
  const { values } = useEnclosingForm();
  const value = (path ? values[path] : values) as Leader;
  const at = (key: keyof Leader): string => (path ? `${path}.${key}` : key);
  const rules = useAll('rule').filter(({ id, retired }) => !retired || value.boons.includes(id));
  const isValid = (key: 'level' | 'leadership'): boolean =>
    ruleSet.leaders.schema.shape[key].safeParse(value[key]).success;

  return (
    <Stack gap="xs">
      <div className={classes.leaderRow}>
        <TextField path={at('name')} label="Commander’s name" data-autofocus />
        <NumberField
          path={at('level')}
          label="Level"
          description={isValid('level') && `Up to ${counted(ruleSet.leaders.boonCap(value), 'boon')}`}
        />
        <NumberField
          path={at('leadership')}
          label="Leadership"
          description={isValid('leadership') && `${signed(loyaltyAdjustment(value.leadership))} Morale`}
        />
      </div>
      <Field as={Checkbox.Group} path={at('proficiencies')} label="Proficiencies" size="xs">
        <Group gap="md" mt={4}>
          {PROFICIENCIES.map(({ id, name }) => (
            <Checkbox key={id} value={id} label={name} />
          ))}
        </Group>
      </Field>
      <Group grow align="start" gap="xs">
        <ChoicesField
          path={at('boons')}
          label="Learned boons"
          placeholder={value.boons.length === 0 ? 'None' : undefined}
          selectFirstOptionOnChange
          hidePickedOptions
          options={boonsWith(ruleSet, rules).map((boon) => ({ value: boon.id, label: boon.name }))}
        />
        <ChoiceField path={at('office')} label="Office" options={officeOptions(ruleSet)} />
      </Group>
      <Group gap="md">
        <TickField path={at('pc')} label="A player character" />
        <TickField path={at('unlucky')} label="Unlucky (−1 Morale)" />
      </Group>
    </Stack>
  );
}
