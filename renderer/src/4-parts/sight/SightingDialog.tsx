import { Autocomplete, Text } from '@mantine/core';
import { type Hex, hexName } from '@warledger/shared/1-core/hexes/hex';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { headCounts, sightingInWords } from '@warledger/shared/3-war/sight/appearance';
import { whyHearsay } from '@warledger/shared/3-war/sight/hearsay';
import { SIGHTED_KINDS, type Sighting } from '@warledger/shared/3-war/sight/records';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { FieldRow } from '../forms/FieldRow';
import { FormField, NumberField, TextField } from '../forms/fields';
import { openOn } from '../forms/open-on';
import { none, politiesToOffer, recordOptions, wordOptions } from '../forms/options';
import { useForm } from '../forms/use-form';

const USUAL_COUNT = 500;

export function openNewSighting(hex?: Hex): void {
  void openDialog({ title: 'Plant a sighting', size: 500 }, <SightingForm hex={hex} />);
}

export function openEditSighting(id: Id<'sighting'>): void {
  openOn(id, { title: 'Change a sighting', size: 500 }, (sighting) => <SightingForm sighting={sighting} />);
}

function SightingForm({ sighting, hex }: { sighting?: Sighting; hex?: Hex }): ReactNode {
  const war = useWar();
  const others = politiesToOffer(war, [sighting?.polity ?? null]).filter(({ players }) => !players);
  const blank = {
    where: hex,
    polity: others[0]?.id ?? null,
    kind: 'foot',
    men: USUAL_COUNT,
    words: null,
    day: war.day,
  } as const;
  const { where, polity, kind, men, words, day } = sighting ?? blank;
  const typed = typeof where === 'number' ? hexName(where) : (where ?? '');
  const form = useForm(
    { where: typed, polity, kind, men, words, daysAgo: war.day - day },
    { editing: Boolean(sighting) },
  );
  const report = { ...form.values, where: form.values.where.trim() ? { name: form.values.where } : null };
  const counts = headCounts(war).map((count) => ({ value: count, label: `About ${plain(count)}` }));
  return (
    <ActionForm
      form={form}
      action={sighting ? 'sighting.edit' : 'sighting.add'}
      input={() => ({ ...report, sighting: sighting?.id })}
      submit={sighting ? 'Save' : 'Plant'}
    >
      <FieldRow>
        <FormField
          as={Autocomplete}
          path="where"
          label="Where"
          placeholder={mapOf(war) ? 'A hex or a place' : 'A place'}
          data={war.all('place').map(({ name }) => name)}
          limit={8}
          openOnFocus={false}
          flex={1}
          data-autofocus
        />
        <NumberField path="daysAgo" label="Days ago" />
      </FieldRow>
      <FieldRow>
        <ChoiceField
          path="polity"
          label={say('{Polity}')}
          flex={1}
          options={[...recordOptions(others), none('Unknown')]}
        />
        <ChoiceField<number | null> path="men" label="Number" options={[...counts, none('Not given')]} />
        <ChoiceField path="kind" label="Kind" options={wordOptions(SIGHTED_KINDS)} />
      </FieldRow>
      <TextField
        path="words"
        label="Your own words"
        description="They take the place of the kind"
        blank="Such as: riders in grey cloaks"
      />
      <Text size="sm" c="dimmed">
        {sighting?.unit
          ? say('When the {unit} is seen on a later day, the truth replaces all of this but your own words.')
          : 'To the players it looks like any other sighting. For a rumour, give your own words and no number.'}
      </Text>
      <AsTold report={report} />
    </ActionForm>
  );
}

/** A planted sighting reads as a changed one does, so either is previewed by planting it. */
function AsTold({ report }: { report: InputOf<'sighting.add'> }): ReactNode {
  const preview = usePreview('sighting.add', report);
  if (!preview.ok) return null;
  const { after, value } = preview.value;
  const sighting = after.get(value);
  return (
    <Text size="sm" role="status">
      The players read: <i>{sightingInWords(after, sighting)}</i>. {whyHearsay(after, sighting)}
    </Text>
  );
}
