import { Text } from '@mantine/core';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { LandTerrain } from '@warledger/shared/3-war/government/land/counts';
import { LAND_TERRAINS } from '@warledger/shared/3-war/government/land/counts';
import { plotAt, plotSchema } from '@warledger/shared/3-war/government/land/plot';
import { siteReadyOn } from '@warledger/shared/3-war/government/settlements/preparation';
import type { TownSheet } from '@warledger/shared/3-war/government/settlements/town-sheet';
import type { Sheet } from '@warledger/shared/3-war/government/sheet';
import type { Place } from '@warledger/shared/3-war/realm/records';
import { placeAt } from '@warledger/shared/3-war/realm/spots';
import type { ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { ActionForm } from '../../forms/ActionForm';
import { ChoiceField } from '../../forms/choice-fields';
import { NumberField, TextField, TickField } from '../../forms/fields';
import { wordOptions } from '../../forms/options';
import { useForm } from '../../forms/use-form';
import { PlotFields } from '../land/PlotFields';
import { hexInBrief } from '../land/plot-words';
import type { FundChoice } from '../OrderForm';
import { FundField, OrderForm } from '../OrderForm';
import { openOnSheet, openOnTown } from '../open-governed';

interface TownProps {
  town: TownSheet;
  polity: Id<'polity'>;
}

export function openFounding(polity: Id<'polity'>, hex?: Hex): void {
  openOnSheet(polity, { title: 'Found a settlement', size: 480 }, (sheet) => <Founding sheet={sheet} hex={hex} />);
}

function Founding({ sheet: { government, territory }, hex }: { sheet: Sheet; hex?: Hex }): ReactNode {
  const war = useWar();
  const { polity } = government;
  const sites = [...new Set([...(hex ? [hex] : []), ...territory.hexes])].filter((each) => !placeAt(war, each));
  const mapped = hex !== undefined || territory.hexes.length > 0;
  const form = useForm({ name: '', hex: hex ?? sites[0], plot: plotSchema.parse({}), fund: null as FundChoice });
  const chosen = form.values;
  const readyOn = siteReadyOn(war, polity, (mapped && chosen.hex ? plotAt(war, chosen.hex) : chosen.plot).terrain);
  return (
    <OrderForm
      polity={polity}
      form={form}
      action="settlement.found"
      standIn={{ name: 'The new settlement' }}
      input={({ fund, ...values }) => ({ polity, ...values, fund: fund ?? undefined })}
      verb="Found it"
    >
      <TextField path="name" label="Name" data-autofocus />
      {mapped ? (
        <ChoiceField
          path="hex"
          label="Hex"
          options={sites.map((each) => ({ value: each, label: hexInBrief(war, each) }))}
        />
      ) : (
        <PlotFields />
      )}
      <Text size="sm">
        {readyOn
          ? `The site takes time to prepare. It can be built on from ${dateOf(war.settings.calendar, readyOn)}.`
          : 'The site can be built on at once.'}
      </Text>
      <FundField polity={polity} />
    </OrderForm>
  );
}

export function openNewDistrict(place: Place): void {
  openOnTown(place, { title: `Add a district to ${place.name}`, size: 480 }, (town, polity) => (
    <NewDistrict town={town} polity={polity} />
  ));
}

function NewDistrict({ town: { place }, polity }: TownProps): ReactNode {
  const form = useForm({ terrain: 'plains' as LandTerrain, fund: null as FundChoice });
  return (
    <OrderForm
      polity={polity}
      form={form}
      action="settlement.addDistrict"
      input={({ terrain, fund }) => ({ place: place.id, terrain, fund: fund ?? undefined })}
      verb="Add it"
    >
      {place.hex === undefined && <ChoiceField path="terrain" label="Terrain" options={wordOptions(LAND_TERRAINS)} />}
      <FundField polity={polity} />
    </OrderForm>
  );
}

export function openTownFacts(place: Place): void {
  openOnTown(place, { title: `${place.name} as it stands`, size: 440 }, (town) => <TownFacts town={town} />);
}

function TownFacts({ town: { place, settlement, standing } }: { town: TownSheet }): ReactNode {
  const { districts, water, creatureCr } = settlement;
  const form = useForm({ districts, water, creatureCr }, { editing: true });
  return (
    <ActionForm form={form} action="settlement.edit" input={(values) => ({ place: place.id, ...values })} submit="Save">
      <NumberField path="districts" label="Districts" description="Nothing is charged" data-autofocus />
      <TickField
        path="water"
        label="It has a water border"
        description={place.hex && 'A river, coast or Canal on the map gives it one anyway'}
      />
      {standing.some(({ building }) => building.effects.keepsCreatures) && (
        <NumberField path="creatureCr" label="CR of the greatest creature that it keeps" />
      )}
    </ActionForm>
  );
}

export function openCapitalMove(place: Place): void {
  openOnTown(place, { title: `Make ${place.name} the capital`, size: 480 }, (town, polity) => (
    <CapitalMove town={town} polity={polity} />
  ));
}

function CapitalMove({ town, polity }: TownProps): ReactNode {
  const form = useForm({ place: town.place.id, free: false });
  return (
    <OrderForm
      polity={polity}
      form={form}
      action="settlement.makeCapital"
      input={(values) => values}
      verb="Make it the capital"
    >
      <Text size="sm">Moving the capital adds 1 Unrest, or 1d6 if a Stability check fails.</Text>
      <TickField path="free" label="It is the capital already, so roll nothing" />
    </OrderForm>
  );
}
