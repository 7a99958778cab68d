import { Group, Text } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus, IconX } from '@tabler/icons-react';
import { inWords } from '@warledger/shared/2-rules/model/words';
import { RULE_SETS, ruleSetIn, USUAL_RULE_SET } from '@warledger/shared/2-rules/rule-sets/rule-sets';
import { POLITY_COLOURS } from '@warledger/shared/3-war/polity/records';
import { beginningSchema } from '@warledger/shared/6-app/registry/begin';
import { type ReactNode, useState } from 'react';
import { host } from '../../1-base/host/host';
import { Command, IconCommand } from '../../2-kit/buttons';
import { openDialog } from '../../2-kit/dialogs';
import { type Fault, faultsOf } from '../../2-kit/faults';
import { PolityMark } from '../../2-kit/PolityMark';
import { enterWhenOpened } from '../../3-session/mirror/session';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { Form } from '../../4-parts/forms/Form';
import { NumberField, TextField, TickField } from '../../4-parts/forms/fields';
import { useForm } from '../../4-parts/forms/use-form';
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

const GAMES = Object.values(RULE_SETS).map(({ id, name }) => ({ value: id, label: name }));

type PolityRow = { key: string; name: string; players: boolean } & Record<keyof typeof FIGURES, number>;

function blankPolity(players: boolean): PolityRow {
  const figures = { treasury: 100, income: 10, economy: 10, loyalty: 10, stability: 10, unrest: 0, controlDc: 20 };
  return { key: randomId(), name: '', players, ...figures };
}

export function openNewCampaign(): void {
  void openDialog({ title: 'New campaign', size: 980 }, <NewCampaignForm />);
}

function NewCampaignForm(): ReactNode {
  const form = useForm({ name: '', ruleSet: USUAL_RULE_SET.id, polities: [blankPolity(true), blankPolity(false)] });

  const [creating, setCreating] = useState(false);
  const { polities } = form.values;
  const { words, guide } = ruleSetIn(form.values);
  // No campaign is open yet to lend its words.
  const say = (text: string): string => inWords(words, text);

  const create = async (values: typeof form.values, refuse: (...faults: Fault[]) => void): Promise<void> => {
    const faults = faultsOf(beginningSchema, values);
    if (faults.length > 0) return refuse(...faults);
    setCreating(true);
    await enterWhenOpened(host.call('library.create', values), (message) => refuse({ message }));
    setCreating(false);
  };

  return (
    <Form form={form} submit="Begin the war" onSubmit={create} busy={creating}>
      <div>
        <Group grow align="start">
          <TextField path="name" data-autofocus label="Campaign name" size="sm" />
          <ChoiceField
            path="ruleSet"
            label="Rules, which cannot be changed later"
            size="sm"
            options={GAMES}
            description={guide.blurb}
          />
        </Group>
        <div className={classes.polities}>
          <span />
          {[say('{Polity}'), ...Object.values(FIGURES), 'Run by players'].map((heading) => (
            <span key={heading} className="caption" aria-hidden>
              {heading}
            </span>
          ))}
          <span />
          {polities.map(({ key }, row) => (
            <fieldset key={key} aria-label={say(`{Polity} ${row + 1}`)}>
              <PolityMark polity={{ colour: POLITY_COLOURS[row] ?? 'slate' }} size={22} />
              <TextField path={`polities.${row}.name`} aria-label="Name" />
              {Object.entries(FIGURES).map(([field, label]) => (
                <NumberField path={`polities.${row}.${field}`} key={field} aria-label={label} />
              ))}
              <TickField path={`polities.${row}.players`} aria-label={say('The players’ {polity}')} />
              <IconCommand
                icon={IconX}
                label={say('Remove this {polity}')}
                unavailable={polities.length === 1 && say('A war needs a {polity}')}
                onClick={() => form.setFieldValue('polities', (rows) => rows.filter((each) => each.key !== key))}
              />
            </fieldset>
          ))}
        </div>
        <Command icon={IconPlus} onClick={() => form.insertListItem('polities', blankPolity(false))}>
          {say('Add a {polity}')}
        </Command>
        <Text size="sm" c="dimmed" mt="sm">
          {say(
            'Money is in Build Points (BP). A {polity}’s check is d20 + attribute − Unrest against its Control DC, which is usually 20 + the hexes it holds. The players’ {polities} keep no secrets from them. These figures can be changed later.',
          )}
        </Text>
      </div>
    </Form>
  );
}
