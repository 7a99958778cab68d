import { Button, Checkbox, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import { IconPlus, IconX } from '@tabler/icons-react';
import { POLITY_COLOURS } from '@warledger/shared/3-war/polity/records';
import { beginningSchema } from '@warledger/shared/6-app/registry/begin';
import { type FormEvent, type ReactNode, useState } from 'react';
import { host } from '../../1-base/host/host';
import { Command, IconCommand } from '../../2-kit/buttons';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import { faultsOf, showFaults, stopsAtField } from '../../2-kit/faults';
import { NumberInput } from '../../2-kit/NumberInput';
import { PolityMark } from '../../2-kit/PolityMark';
import { enterWhenOpened } from '../../3-session/mirror/session';
import classes from './library.module.css';

const FIGURES = {
  treasury: 'Treasury',
  income: 'Weekly income',
  economy: 'Economy',
  loyalty: 'Loyalty',
  stability: 'Stability',
  unrest: 'Unrest',
  controlDc: 'Control DC',
};

type PolityRow = { key: string; name: string; players: boolean } & Record<keyof typeof FIGURES, number>;

function blankPolity(players: boolean): PolityRow {
  const figures = { treasury: 100, income: 10, economy: 10, loyalty: 10, stability: 10, unrest: 0, controlDc: 20 };
  return { key: randomId(), name: '', players, ...figures };
}

export function openNewCampaign(): void {
  void openDialog({ title: 'New campaign', size: 980 }, <NewCampaignForm />);
}

function NewCampaignForm(): ReactNode {
  const form = useForm({ initialValues: { name: '', polities: [blankPolity(true), blankPolity(false)] } });
  const [fault, setFault] = useState<string | null>(null);
  const [creating, setCreating] = useState(false);
  const { polities } = form.values;

  const create = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (creating || stopsAtField(form, event.currentTarget)) return;
    const faults = faultsOf(beginningSchema, form.values);
    setFault(showFaults(form, event.currentTarget, faults));
    if (faults.length > 0) return;
    setCreating(true);
    await enterWhenOpened(host.call('library.create', form.values), setFault);
    setCreating(false);
  };

  return (
    <form onSubmit={create} noValidate>
      <TextInput data-autofocus label="Campaign name" size="sm" {...form.getInputProps('name')} />
      <div className={classes.polities}>
        <span />
        {['Polity', ...Object.values(FIGURES), 'Run by players'].map((heading) => (
          <span key={heading} className="caption" aria-hidden>
            {heading}
          </span>
        ))}
        <span />
        {polities.map(({ key }, row) => (
          <fieldset key={key} aria-label={`Polity ${row + 1}`}>
            <PolityMark polity={{ colour: POLITY_COLOURS[row] ?? 'slate' }} size={22} />
            <TextInput aria-label="Name" {...form.getInputProps(`polities.${row}.name`)} />
            {Object.entries(FIGURES).map(([field, label]) => (
              <NumberInput key={field} aria-label={label} {...form.getInputProps(`polities.${row}.${field}`)} />
            ))}
            <Checkbox
              aria-label="The players’ polity"
              {...form.getInputProps(`polities.${row}.players`, { type: 'checkbox' })}
            />
            <IconCommand
              icon={IconX}
              label="Remove this polity"
              unavailable={polities.length === 1 && 'A war needs a polity'}
              onClick={() => form.setFieldValue('polities', (rows) => rows.filter((each) => each.key !== key))}
            />
          </fieldset>
        ))}
      </div>
      <Command icon={IconPlus} onClick={() => form.insertListItem('polities', blankPolity(false))}>
        Add a polity
      </Command>
      <Text size="sm" c="dimmed" mt="sm">
        Money is in Build Points (BP). A polity’s check is d20 + attribute − Unrest against its Control DC, which is
        usually 20 + the hexes it holds. The players’ polities keep no secrets from them. All of this can be changed
        later.
      </Text>
      <DialogButtons fault={fault}>
        <Button type="submit" loading={creating}>
          Begin the war
        </Button>
      </DialogButtons>
    </form>
  );
}
