import { Group, Text, Textarea } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { describeEffects, RULE_FIGURE_LABELS, WHENS, whensFor } from '@warledger/shared/2-rules/catalogue/custom';
import { type CustomRule, RULE_FIGURES, type RuleEffect } from '@warledger/shared/2-rules/catalogue/custom-rule';
import { inWords } from '@warledger/shared/2-rules/model/words';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { openDialog } from '../../2-kit/dialogs';
import { useRuleSet } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { FormField, NumberField, TextField } from '../../4-parts/forms/fields';
import { openOn } from '../../4-parts/forms/open-on';
import { useForm } from '../../4-parts/forms/use-form';

type Values = Omit<CustomRule, 'id' | 'retired'> & { id?: CustomRule['id'] };

const FIRST_EFFECT: RuleEffect = { figure: 'om', amount: 1, when: 'always' };
const FIGURES = RULE_FIGURES.map((value) => ({
  value,
  label: value === 'check' ? 'Morale checks' : value === 'damage' ? 'Damage' : RULE_FIGURE_LABELS[value],
}));

export function writeRule(kind: CustomRule['kind']): void {
  void openDialog(
    { title: `New ${kind}`, size: 620 },
    <CustomRuleForm rule={{ kind, name: '', description: '', effects: [FIRST_EFFECT] }} />,
  );
}

export function editRule({ id, name }: CustomRule): void {
  openOn(id, { title: name, size: 620 }, (rule) => <CustomRuleForm rule={rule} />);
}

function CustomRuleForm({ rule }: { rule: Values }): ReactNode {
  const ruleSet = useRuleSet();
  const form = useForm<Values>(rule, { editing: true });
  const { effects } = form.values;

  return (
    <ActionForm form={form} action="rule.save" input={(values) => values} submit="Save">
      <TextField path="name" data-autofocus label="Name" />
      {effects.map((effect, row) => (
        <Group
          key={row}
          component="fieldset"
          aria-label={`Effect ${row + 1}`}
          gap="xs"
          align="start"
          bd={0}
          p={0}
          m={0}
        >
          <ChoiceField
            path={`effects.${row}.figure`}
            label="Which number"
            w={150}
            options={FIGURES.map(({ value, label }) => ({ value, label: inWords(ruleSet.words, label) }))}
            alsoSet={(figure) => ({
              [`effects.${row}.when`]: whensFor(figure).includes(effect.when) ? effect.when : 'always',
            })}
          />
          <NumberField path={`effects.${row}.amount`} label="How much" w={130} />
          <ChoiceField
            path={`effects.${row}.when`}
            label="When"
            flex={1}
            options={whensFor(effect.figure).map((value) => ({
              value,
              label: inWords(ruleSet.words, WHENS[value].label),
            }))}
          />
          <IconCommand
            icon={IconX}
            label="Remove this effect"
            mt={21}
            unavailable={effects.length === 1 && 'A rule needs an effect'}
            onClick={() => form.removeListItem('effects', row)}
          />
        </Group>
      ))}
      <Group wrap="nowrap">
        <Command icon={IconPlus} flex="none" onClick={() => form.insertListItem('effects', FIRST_EFFECT)}>
          Add an effect
        </Command>
        <Text size="sm" fs="italic">
          {describeEffects(
            ruleSet,
            effects.filter(({ amount }) => Number.isInteger(amount)),
          )}
        </Text>
      </Group>
      <FormField
        as={Textarea}
        path="description"
        label="Description"
        description="Optional. It follows the effects in the reference."
        rows={2}
      />
    </ActionForm>
  );
}
