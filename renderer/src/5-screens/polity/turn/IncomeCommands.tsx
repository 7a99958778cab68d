import { Group } from '@mantine/core';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Sheet } from '@warledger/shared/3-war/government/sheet';
import { ruleFigure } from '@warledger/shared/3-war/government/tables';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { settlementsOf } from '@warledger/shared/3-war/realm/buildings';
import type { Place } from '@warledger/shared/3-war/realm/records';
import type { ComponentType, ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { usePreview, useWar } from '../../../3-session/mirror/hooks';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { Forewarning } from '../../../4-parts/forms/Forewarning';
import { NumberField, TextField } from '../../../4-parts/forms/fields';
import { openOn } from '../../../4-parts/forms/open-on';
import { recordOptions } from '../../../4-parts/forms/options';
import { useForm } from '../../../4-parts/forms/use-form';

type Props = { polity: Polity };

/** How the leaders' own money and the treasury's change places. */
export function IncomeCommands({ sheet: { government, holdings } }: { sheet: Sheet }): ReactNode {
  const { id, treasury } = useWar().get(government.polity);
  const open = (title: string, Content: ComponentType<Props>): void =>
    openOn(id, { title, size: 480 }, (polity) => <Content polity={polity} />);
  return (
    <Group gap="xs" ml="auto">
      <Command
        unavailable={treasury <= 0 && 'The treasury is empty'}
        onClick={() => open('Withdraw BP as gp', Withdraw)}
      >
        Withdraw…
      </Command>
      <Command onClick={() => open('Deposit gp as BP', Deposit)}>Deposit…</Command>
      <Command
        unavailable={holdings.towns.length === 0 && 'There is no settlement to sell it in'}
        onClick={() => open('Sell an item for BP', Sell)}
      >
        Sell an item…
      </Command>
    </Group>
  );
}

function Withdraw({ polity }: Props): ReactNode {
  const form = useForm({ polity: polity.id, amount: 1 });
  const rate = plain(ruleFigure(useWar(), 'withdrawalGp'));
  return (
    <ActionForm form={form} action="government.withdraw" input={(values) => values} submit="Withdraw">
      <NumberField path="amount" label="BP" description={`Each brings ${rate} gp, and adds 1 Unrest`} />
      <Forewarning preview={usePreview('government.withdraw', form.values)} />
    </ActionForm>
  );
}

function Deposit({ polity }: Props): ReactNode {
  const rate = ruleFigure(useWar(), 'depositGp');
  const form = useForm({ polity: polity.id, gp: rate });
  return (
    <ActionForm form={form} action="government.deposit" input={(values) => values} submit="Deposit">
      <NumberField path="gp" label="Gp" description={`Each full ${plain(rate)} gp makes 1 BP`} />
    </ActionForm>
  );
}

function Sell({ polity }: Props): ReactNode {
  const war = useWar();
  const places = settlementsOf(war, polity.id);
  const rate = 2 * ruleFigure(war, 'depositGp');
  const form = useForm({ place: places[0]?.id as Place['id'], item: '', gp: rate });
  return (
    <ActionForm form={form} action="government.sellItem" input={(values) => values} submit="Sell">
      <TextField path="item" label="Item" data-autofocus />
      <NumberField path="gp" label="Its price in gp" description={`Each full ${plain(rate)} gp of it fetches 1 BP`} />
      <ChoiceField path="place" label="Sold at" options={recordOptions(places)} />
      <Forewarning preview={usePreview('government.sellItem', { ...form.values, item: 'It' })} />
    </ActionForm>
  );
}
