import { Group, NativeSelect, Text, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconPlus, IconX } from '@tabler/icons-react';
import { describeEffects, RULE_FIGURE_LABELS, WHENS, whensFor } from '@warledger/shared/2-rules/catalogue/custom';
import {
  type CustomRule,
  RULE_FIGURES,
  type RuleEffect,
  type RuleFigure,
} from '@warledger/shared/2-rules/catalogue/custom-rule';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { openDialog } from '../../2-kit/dialogs';
import { NumberInput } from '../../2-kit/NumberInput';
import { ActionForm } from '../../4-parts/forms/ActionForm';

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

export function editRule(rule: CustomRule): void {
  void openDialog({ title: rule.name, size: 620 }, <CustomRuleForm rule={rule} />);
}

function CustomRuleForm({ rule }: { rule: Values }): ReactNode {
  const form = useForm<Values>({ initialValues: rule });
  const { effects } = form.values;

  const chooseFigure = (row: number, { amount, when }: RuleEffect, figure: RuleFigure): void =>
    form.replaceListItem('effects', row, { figure, amount, when: whensFor(figure).includes(when) ? when : 'always' });

  return (
    <ActionForm form={form} action="rule.save" input={(values) => values} submit="Save">
      <TextInput data-autofocus label="Name" {...form.getInputProps('name')} />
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
          <NativeSelect
            label="Which number"
            w={150}
            data={FIGURES}
            value={effect.figure}
            onChange={(event) => chooseFigure(row, effect, event.currentTarget.value as RuleFigure)}
          />
          <NumberInput label="How much" w={130} {...form.getInputProps(`effects.${row}.amount`)} />
          <NativeSelect
            label="When"
            flex={1}
            data={whensFor(effect.figure).map((value) => ({ value, label: WHENS[value].label }))}
            {...form.getInputProps(`effects.${row}.when`)}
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
          {describeEffects(effects.filter(({ amount }) => Number.isInteger(amount)))}
        </Text>
      </Group>
      <Textarea
        label="Description"
        description="Optional. It follows the effects in the reference."
        rows={2}
        {...form.getInputProps('description')}
      />
    </ActionForm>
  );
}
