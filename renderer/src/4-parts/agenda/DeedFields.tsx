import { Group, NativeSelect } from '@mantine/core';
import { isUnderArms, patternOf } from '@warledger/shared/3-war/forces/unit';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { isPlayers } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { TroopsForm } from '../army/TroopsForm';
import { ChoiceField } from '../forms/choice-fields';
import { NumberField, TextField, TickField } from '../forms/fields';
import { armyOptions, none, politiesToOffer, recordOptions } from '../forms/options';
import type { FormState } from '../forms/use-form';
import { SpotField } from '../realm/SpotField';
import { UnitsField } from '../realm/UnitsField';
import { WayFields } from '../realm/WayFields';
import { type EntryValues, startingSpotOf } from './entry-values';

interface Props {
  form: FormState<EntryValues>;
}

const ALLIANCES = [
  { value: true, label: 'Become allies' },
  { value: false, label: 'End their alliance' },
];
const REVEALS = [
  { value: 'seen', label: 'Seen: their names and sizes' },
  { value: 'scouted', label: 'Scouted: all their figures' },
];

/** The fields of the chosen kind of entry. */
export function DeedFields({ form }: Props): ReactNode {
  const war = useWar();
  const { values } = form;
  const polities = recordOptions(politiesToOffer(war, [values.polity, values.other, values.payer, values.payee]));
  // One that has left the war stays on the list until the GM takes it off.
  const units = war.all('unit').filter((unit) => isUnderArms(unit) || values.units.includes(unit.id));
  switch (values.kind) {
    case 'reminder':
      return null;
    case 'march':
      return (
        <>
          <UnitsField
            path="units"
            label={say('{Units} in the column')}
            placeholder={say('Choose {units}')}
            units={units}
          />
          <WayFields form={form} from={startingSpotOf(war, values)} focus={false} />
        </>
      );
    case 'troops':
      return (
        <>
          <Group grow align="start" gap="xs">
            <Models form={form} />
            <ChoiceField path="polity" label={say('{Polity}')} options={[...polities, none(say('No {polity}'))]} />
            <SpotField path="at" label="Arrive at" />
          </Group>
          {(values.hidden || (values.at && mapOf(war) && !isPlayers(war, values.polity))) && (
            <TickField path="hidden" label="Hidden on the players’ map" />
          )}
          <TroopsForm besideSize={<NumberField path="count" label={say('How many {units}')} />} />
          <TickField path="paid" label={say('Their {polity} pays to muster them')} />
        </>
      );
    case 'payment':
      return (
        <>
          <Group grow align="start" gap="xs">
            <ChoiceField path="payer" label="Paid by" options={[none('Someone outside the war'), ...polities]} />
            <ChoiceField path="payee" label="Paid to" options={[none('Someone outside the war'), ...polities]} />
          </Group>
          <Group align="start" gap="xs" wrap="nowrap">
            <NumberField path="amount" label="Amount in BP" w={130} />
            <TextField path="label" label="What the ledger calls it" w="100%" />
          </Group>
        </>
      );
    case 'alliance':
      return (
        <Group grow align="start" gap="xs">
          <ChoiceField path="polity" label={say('{Polity}')} options={polities} />
          <ChoiceField path="other" label={say('Other {polity}')} options={polities} />
          <ChoiceField path="allied" label="What they do" options={ALLIANCES} />
        </Group>
      );
    case 'revealUnits':
      return (
        <>
          <UnitsField path="units" label={say('{Units}')} placeholder={say('Choose {units}')} units={units} />
          <ChoiceField path="revealed" label="What the players learn" options={REVEALS} />
        </>
      );
    case 'revealLand':
      return (
        <Group grow align="start" gap="xs">
          <SpotField path="at" label="Around" />
          <NumberField path="radius" label="Hexes in each direction" />
        </Group>
      );
  }
}

/** Fills the troops in from a template or a unit. */
function Models({ form }: Props): ReactNode {
  const war = useWar();
  const [templates, units] = [war.all('template'), war.all('unit').filter(isUnderArms)];
  const groups = [
    { group: 'A template', items: recordOptions(templates) },
    { group: say('Like {a unit}'), items: armyOptions(war, units) },
  ];
  return (
    <NativeSelect
      label="Start from"
      data={[{ value: '', label: 'New troops' }, ...groups.filter(({ items }) => items.length > 0)]}
      onChange={({ currentTarget }) => {
        const model = [...templates, ...units].find(({ id }) => id === currentTarget.value);
        if (model) form.setValues({ troops: patternOf(model), ...('polity' in model && { polity: model.polity }) });
      }}
    />
  );
}
