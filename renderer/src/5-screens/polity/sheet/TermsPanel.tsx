import { Group, Input } from '@mantine/core';
import { IconPencil, IconPlus } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { adjustmentsOf, amountsInWords } from '@warledger/shared/3-war/government/adjustments';
import type { Adjustment } from '@warledger/shared/3-war/government/records';
import { byKey, SCORE_NAMES, SCORES } from '@warledger/shared/3-war/government/scores';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { settlementsOf } from '@warledger/shared/3-war/realm/buildings';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Panel } from '../../../2-kit/Panel';
import { RuledList, RuledRow } from '../../../2-kit/RuledList';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { DateField } from '../../../4-parts/forms/DateField';
import { NumberField, TextField, TickField } from '../../../4-parts/forms/fields';
import { openOn } from '../../../4-parts/forms/open-on';
import { labelledOptions, none, recordOptions } from '../../../4-parts/forms/options';
import { useForm } from '../../../4-parts/forms/use-form';
import classes from './sheet.module.css';

const ENDS = {
  lifted: 'Until it is lifted',
  upkeep: 'Through the next Upkeep',
  events: 'Until the next Events phase',
  day: 'Until a day',
};

export function TermsPanel({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const add = (): void => openOn(polity.id, { title: 'New term', size: 680 }, ({ id }) => <TermForm polity={id} />);
  return (
    <Panel
      title="Named terms"
      flush
      actions={
        <Command icon={IconPlus} onClick={add}>
          Add a term
        </Command>
      }
    >
      <RuledList empty="A term is any bonus or penalty with a name, such as a treaty or a curse.">
        {adjustmentsOf(war, polity.id).map((term) => (
          <RuledRow
            key={term.id}
            name={term.name}
            note={noteOn(war, term)}
            actions={
              <>
                <IconCommand icon={IconPencil} label={`Edit ${term.name}`} onClick={() => openTerm(term)} />
                <Command
                  aria-label={`Lift ${term.name}`}
                  onClick={() => act('adjustment.lift', { adjustment: term.id })}
                >
                  Lift
                </Command>
              </>
            }
          >
            {amountsInWords(term.amounts)}
          </RuledRow>
        ))}
      </RuledList>
    </Panel>
  );
}

function noteOn(war: War, { place, ends, secret }: Adjustment): string {
  const lasts = typeof ends === 'number' ? `Until ${dateOf(war.settings.calendar, ends)}` : ends && ENDS[ends];
  return [place && war.get(place).name, lasts, secret && 'Secret'].filter(Boolean).join(' · ');
}

function openTerm({ id }: Adjustment): void {
  openOn(id, { title: 'Edit the term', size: 680 }, (term) => <TermForm polity={term.polity} term={term} />);
}

function TermForm({ polity, term }: { polity: Id<'polity'>; term?: Adjustment }): ReactNode {
  const war = useWar();
  const ends = term?.ends;
  const form = useForm(
    {
      name: term?.name ?? '',
      amounts: byKey(SCORES, (score) => term?.amounts[score] ?? null),
      place: term?.place ?? null,
      lasts: (typeof ends === 'number' ? 'day' : (ends ?? 'lifted')) as keyof typeof ENDS,
      ends: typeof ends === 'number' ? ends : war.day + 1,
      secret: Boolean(term?.secret),
    },
    { editing: Boolean(term) },
  );
  return (
    <ActionForm
      form={form}
      action="adjustment.save"
      input={({ amounts, place, lasts, ends: day, ...rest }) => ({
        ...rest,
        polity,
        adjustment: term?.id,
        amounts: Object.fromEntries(Object.entries(amounts).filter(([, amount]) => amount)),
        place: place ?? undefined,
        ends: lasts === 'day' ? day : lasts === 'lifted' ? undefined : lasts,
      })}
      submit={term ? 'Save' : 'Add the term'}
    >
      <Group grow align="start">
        <TextField path="name" label="Name" data-autofocus />
        <ChoiceField path="lasts" label="Lasts" options={labelledOptions(ENDS)} />
      </Group>
      {form.values.lasts === 'day' && <DateField path="ends" label="Ends on" />}
      <div className={classes.amounts}>
        {SCORES.map((score) => (
          <NumberField key={score} path={`amounts.${score}`} label={SCORE_NAMES[score]} blank="0" />
        ))}
      </div>
      <Input.Description>A bonus on checks helps the roll, and leaves the attribute as it is.</Input.Description>
      <Group grow align="end">
        <ChoiceField
          path="place"
          label="Settlement modifiers apply to"
          options={[none(say('The whole {polity}')), ...recordOptions(settlementsOf(war, polity))]}
        />
        <TickField path="secret" label="Keep its name from the players" mb={6} />
      </Group>
    </ActionForm>
  );
}
