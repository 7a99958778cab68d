import { Group, SegmentedControl, Text } from '@mantine/core';
import { signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Result } from '@warledger/shared/1-core/values/result';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { LedgerRow } from '@warledger/shared/3-war/treasury/ledger';
import { CATEGORY_NAMES } from '@warledger/shared/3-war/treasury/records';
import type { Performed } from '@warledger/shared/6-app/registry/perform';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { FormField, NumberField, TextField } from '../forms/fields';
import { type Option, recordOptions } from '../forms/options';
import { useForm } from '../forms/use-form';
import { PurchaseOutlook } from './PurchaseOutlook';

interface Props {
  polity: Id<'polity'>;
}

export function openIncomeOrExpense(polity: Id<'polity'>): void {
  openDialog({ title: 'Income or expense', size: 500 }, <IncomeOrExpense polity={polity} />);
}

export function openGift(polity: Id<'polity'>): void {
  openDialog({ title: 'Gift or tribute', size: 500 }, <Gift polity={polity} />);
}

export function openCorrection(polity: Id<'polity'>, row?: LedgerRow): void {
  openDialog({ title: 'Correction', size: 500 }, <Correction polity={polity} row={row} />);
}

function categoryOptions<Category extends keyof typeof CATEGORY_NAMES>(...values: Category[]): Option<Category>[] {
  return values.map((value) => ({ value, label: CATEGORY_NAMES[value] }));
}

function IncomeOrExpense({ polity }: Props): ReactNode {
  const form = useForm({ polity, category: 'income' as 'income' | 'expense', label: '', amount: 1 });
  const preview = usePreview('treasury.record', { ...form.values, label: 'Entry' });
  return (
    <ActionForm form={form} action="treasury.record" input={(values) => values} submit="Post to the ledger">
      <FormField as={SegmentedControl} path="category" aria-label="Kind" data={categoryOptions('income', 'expense')} />
      <Group align="start" wrap="nowrap">
        <TextField path="label" label="What for" flex={1} data-autofocus />
        <NumberField path="amount" label="BP" w={120} />
      </Group>
      <Effect polity={polity} preview={preview} />
    </ActionForm>
  );
}

function Gift({ polity }: Props): ReactNode {
  const others = politiesOf(useWar()).filter(({ id }) => id !== polity);
  const form = useForm({
    from: polity,
    to: others[0]?.id ?? polity,
    category: 'gift' as 'gift' | 'tribute',
    amount: 1,
    reason: '',
  });
  const preview = usePreview('treasury.transfer', { ...form.values, reason: '' });
  return (
    <ActionForm form={form} action="treasury.transfer" input={(values) => values} submit="Send">
      <FormField as={SegmentedControl} path="category" aria-label="Kind" data={categoryOptions('gift', 'tribute')} />
      <Group align="start" wrap="nowrap">
        <ChoiceField path="to" label="To" flex={1} options={recordOptions(others)} />
        <NumberField path="amount" label="BP" w={120} data-autofocus />
      </Group>
      <TextField path="reason" label="Reason" description="Optional. It is posted in both ledgers" />
      <Effect polity={polity} preview={preview} />
    </ActionForm>
  );
}

function Correction({ polity, row }: Props & { row?: LedgerRow }): ReactNode {
  const { calendar } = useWar().settings;
  const label = row ? `Corrects ${row.label} (${signed(row.amount)} BP, ${dateOf(calendar, row.day)})` : '';
  const form = useForm({ polity, label, amount: row ? 0 - row.amount : 0 });
  return (
    <ActionForm form={form} action="treasury.correct" input={(values) => values} submit="Post correction">
      <Text size="sm" c="dimmed">
        The ledger is never rewritten: a correction is a new line, dated today. It moves BP in this treasury and changes
        nothing else.
      </Text>
      <TextField path="label" label="What it corrects" data-autofocus={!row || undefined} />
      <NumberField
        path="amount"
        label="BP"
        description="Negative takes from the treasury"
        data-autofocus={row && true}
      />
    </ActionForm>
  );
}

function Effect({ polity, preview }: Props & { preview: Result<Performed> }): ReactNode {
  return preview.ok && <PurchaseOutlook polity={polity} after={preview.value.after} />;
}
