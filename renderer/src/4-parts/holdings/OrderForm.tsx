import { Stack, Text } from '@mantine/core';
import type { Figure } from '@warledger/shared/1-core/figures/figure';
import { bp } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { governmentOf } from '@warledger/shared/3-war/government/records';
import type { Trial } from '@warledger/shared/6-app/advice/trial';
import { tryOut } from '@warledger/shared/6-app/advice/trial';
import type { ActionName, InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { useMemo } from 'react';
import { Cautions } from '../../2-kit/Cautions';
import { openDialog } from '../../2-kit/dialogs';
import { Terms } from '../../2-kit/Terms';
import { useAll, useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { Forewarning } from '../forms/Forewarning';
import { useField } from '../forms/form-context';
import { none } from '../forms/options';
import type { FormState } from '../forms/use-form';
import { useForm } from '../forms/use-form';
import { Advice, OddsAfter } from '../polity/Advice';
import classes from './holdings.module.css';

interface Props<N extends ActionName, Values> {
  polity: Id<'polity'>;
  form: FormState<Values>;
  action: N;
  input: (values: Values) => InputOf<N>;
  /** Values for the advice to use in place of those that it does not depend on, and that may still be blank. */
  standIn?: Partial<Values>;
  /** The button adds the price to it. */
  verb: string;
  /** How the price comes about. */
  price?: Figure | null;
  /** Stands to the left of the fields and the advice. */
  beside?: ReactNode;
  /** Shows at once even a fault that belongs to a field. */
  everyFault?: boolean;
  onDone?: () => void;
  children?: ReactNode;
}

/** A governed polity's order, with its price, its cautions and its advice shown before it is given. */
export function OrderForm<N extends ActionName, Values>(props: Props<N, Values>): ReactNode {
  const { polity, verb, price, beside, standIn, everyFault, children, ...order } = props;
  const war = useWar();
  const asked = JSON.stringify(order.input({ ...order.form.values, ...standIn }));
  const tried = useMemo(() => tryOut(war, polity, order.action, JSON.parse(asked)), [war, polity, order.action, asked]);
  const trial = tried.ok ? tried.value : null;
  const cost = trial && trial.price > 0 ? ` for ${trial.rolls ? 'about ' : ''}${bp(trial.price)}` : '';
  const fields = (
    <Stack gap={8}>
      {children}
      {price && price.terms.length > 1 && (
        <div className={classes.price}>
          <Terms
            label={trial && trial.price !== price.value ? 'Price of one, before any help' : 'Price'}
            figure={price}
            format={bp}
          />
        </div>
      )}
      {trial && governmentOf(war, polity) ? (
        <Verdict polity={polity} trial={trial} />
      ) : (
        <Forewarning preview={tried} fields={everyFault} />
      )}
    </Stack>
  );
  return (
    <ActionForm {...order} submit={verb + cost}>
      {beside ? (
        <div className={classes.sideBySide}>
          {beside}
          {fields}
        </div>
      ) : (
        fields
      )}
    </ActionForm>
  );
}

function Verdict({
  polity,
  trial: { after, short, cautions, rolls },
}: {
  polity: Id<'polity'>;
  trial: Trial;
}): ReactNode {
  return (
    <>
      <Cautions cautions={[...(short > 0 ? [`The treasury is ${bp(short)} short.`] : []), ...cautions]} />
      {short > 0 ? <OddsAfter polity={polity} after={after} /> : <Advice polity={polity} after={after} />}
      {rolls && (
        <Text size="xs" c="dimmed">
          Dice will decide part of this. The advice takes any check as passed, and any other die as 1.
        </Text>
      )}
    </>
  );
}

export type FundChoice = Id<'fund'> | null;

/** For a form with a `fund`. It is shown only while some BP are set aside. */
export function FundField({ polity }: { polity: Id<'polity'> }): ReactNode {
  const funds = useAll('fund').filter((fund) => fund.polity === polity);
  const chosen = useField<FundChoice>('fund').value;
  const options = funds.map(({ id, purpose, amount }) => ({ value: id, label: `${purpose}, ${bp(amount)}` }));
  return (
    (funds.length > 0 || chosen) && (
      <ChoiceField<FundChoice>
        path="fund"
        label="Paid from"
        description={chosen && 'The treasury pays whatever is left'}
        options={[none('The treasury'), ...options]}
      />
    )
  );
}

interface Order<N extends ActionName> {
  polity: Id<'polity'>;
  action: N;
  input: InputOf<N>;
  verb: string;
  price?: Figure;
  /** It can be paid for out of BP that are set aside. */
  funded?: boolean;
}

/** For an order that leaves nothing to choose. */
export function openOrder<N extends ActionName>(title: string, order: Order<N>): void {
  openDialog({ title, size: 480 }, <SettledOrder {...order} />);
}

function SettledOrder<N extends ActionName>({ input, funded, ...order }: Order<N>): ReactNode {
  const form = useForm({ fund: null as FundChoice });
  return (
    <OrderForm {...order} form={form} input={({ fund }) => (fund ? Object.assign({ fund }, input) : input)}>
      {funded && <FundField polity={order.polity} />}
    </OrderForm>
  );
}
