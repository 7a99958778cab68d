import { Checkbox, Group, NativeSelect, Stack } from '@mantine/core';
import { listed } from '@warledger/shared/1-core/text/format';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import { boonsWith } from '@warledger/shared/2-rules/catalogue/custom';
import { boonsOf } from '@warledger/shared/2-rules/catalogue/leaders';
import type { Office } from '@warledger/shared/2-rules/model/entry';
import type { Leader } from '@warledger/shared/2-rules/model/leader';
import { findEntry } from '@warledger/shared/2-rules/model/lookup';
import type { RuleSet } from '@warledger/shared/2-rules/model/rule-set';
import type { ReactNode } from 'react';
import { useAll, useRuleSet } from '../../3-session/mirror/hooks';
import { ruleSetInPlay } from '../../3-session/mirror/words';
import { ChoiceField, ChoicesField } from '../forms/choice-fields';
import { FormField, TextField, TickField } from '../forms/fields';
import { useEnclosingForm } from '../forms/form-context';
import { none, type Option } from '../forms/options';
import { ScoreField } from '../forms/ScoreField';
import { TacticsField } from '../units/TacticsField';
import classes from './commanders.module.css';

/** What a form for a new commander starts from. */
export function newLeader(): Leader {
  const { blank, typical } = ruleSetInPlay().leaders;
  return { ...blank, ...typical };
}

function officeOptions({ catalogue }: RuleSet): Option<EntryId | null>[] {
  const label = ({ name, boons }: Office): string =>
    `${name} (boon: ${listed(
      boons.map((boon) => boon.name),
      'or',
    )})`;
  return [none('None'), ...catalogue.offices.map((office) => ({ value: office.id, label: label(office) }))];
}

/** The boon that repeats is learned once for each bonus tactic that the office does not give. */
function boonsToMatch(ruleSet: RuleSet, leader: Leader): EntryId[] {
  const repeating = ruleSet.catalogue.boons.find(({ repeats }) => repeats);
  if (!repeating) return leader.boons;
  const given = boonsOf(ruleSet, { ...leader, boons: [] }).filter(({ boon }) => boon.id === repeating.id).length;
  const learned = (leader.bonusTactics ?? []).slice(given).map(() => repeating.id);
  return [...leader.boons.filter((id) => id !== repeating.id), ...learned];
}

/** Everything that a commander brings to a unit, kept under `path` or among the form’s own values. It needs about 480 pixels. */
export function LeaderForm({ path }: { path?: string }): ReactNode {
  const ruleSet = useRuleSet();
  const { fields, schema } = ruleSet.leaders;
  const { proficiencies } = ruleSet.catalogue;
  const form = useEnclosingForm();
  const value = (path ? form.values[path] : form.values) as Leader;
  const at = (key: string): string => (path ? `${path}.${key}` : key);
  const rules = useAll('rule').filter(({ id, retired }) => !retired || value.boons.includes(id));
  const isValid = fields.every(({ key }) => schema.shape[key].safeParse(value[key]).success);
  const officeBoons = ruleSet.catalogue.offices.find(({ id }) => id === value.office)?.boons ?? [];
  const following = (part: Partial<Leader>): Record<string, unknown> => {
    const changed = { ...part, boons: boonsToMatch(ruleSet, { ...value, ...part }) };
    return Object.fromEntries(Object.entries(changed).map(([key, each]) => [at(key), each]));
  };
  const change = (part: Partial<Leader>): void => {
    for (const [field, each] of Object.entries(following(part))) form.setFieldValue(field, each);
  };
  const single = boonsWith(ruleSet, rules).filter(({ repeats }) => !repeats);

  return (
    <Stack gap="xs">
      <div className={classes.leaderRow}>
        <TextField path={at('name')} label="Commander’s name" data-autofocus />
        {fields.map((score) => (
          <ScoreField
            key={score.key}
            path={at(score.key)}
            score={{ label: score.short ?? score.label }}
            description={isValid && score.note?.(value)}
          />
        ))}
      </div>
      {proficiencies.length > 0 && (
        <FormField as={Checkbox.Group} path={at('proficiencies')} label="Proficiencies" size="xs">
          <Group gap="md" mt={4}>
            {proficiencies.map(({ id, name }) => (
              <Checkbox key={id} value={id} label={name} />
            ))}
          </Group>
        </FormField>
      )}
      <Group grow align="start" gap="xs">
        <ChoicesField
          path={at('boons')}
          label="Learned boons"
          placeholder={value.boons.length === 0 ? 'None' : undefined}
          selectFirstOptionOnChange
          hidePickedOptions
          options={single.map((boon) => ({ value: boon.id, label: boon.name }))}
          value={value.boons.filter((id) => !findEntry(ruleSet.catalogue.boons, id)?.repeats)}
          onChange={(boons) => change({ boons: boons as EntryId[] })}
        />
        <ChoiceField
          path={at('office')}
          label="Office"
          options={officeOptions(ruleSet)}
          alsoSet={(office) => following({ office, officeBoon: undefined })}
        />
      </Group>
      {'bonusTactics' in schema.shape && (
        <Group grow align="start" gap="xs">
          <FormField
            as={TacticsField}
            path={at('bonusTactics')}
            label="Bonus tactics, a boon each"
            onChange={(bonusTactics) => change({ bonusTactics })}
          />
          {officeBoons.length > 1 && (
            <FormField
              as={NativeSelect}
              path={at('officeBoon')}
              label="The office’s boon"
              data={officeBoons.map(({ id, name }) => ({ value: id, label: name }))}
              value={value.officeBoon ?? officeBoons[0]?.id}
              onChange={({ currentTarget }) => change({ officeBoon: currentTarget.value as EntryId })}
            />
          )}
        </Group>
      )}
      <Group gap="md">
        <TickField path={at('pc')} label="A player character" />
        <TickField path={at('unlucky')} label="Unlucky (−1 Morale)" />
      </Group>
    </Stack>
  );
}
