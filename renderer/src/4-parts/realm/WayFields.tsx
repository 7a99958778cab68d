import { Autocomplete, ComboboxChevron, Group, NativeSelect, TagsInput } from '@mantine/core';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { plain } from '@warledger/shared/1-core/text/format';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { distanceBetween } from '@warledger/shared/3-war/realm/distances';
import type { Distance, Spot } from '@warledger/shared/3-war/realm/records';
import { hexOfSpot } from '@warledger/shared/3-war/realm/spots';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { FormField, NumberField, TickField } from '../forms/fields';
import { placeLabels, typedSpot } from './typed-spots';

const TERRAINS = [
  ['Good road', 1.5],
  ['Open country', 1],
  ['Hills', 0.75],
  ['Forest or desert', 0.5],
  ['Mountains or swamp', 0.25],
] as const;

/** The way as it is typed. A distance that is left blank is the one remembered. */
export interface TypedWay {
  to: string;
  via: string[];
  ships: boolean;
  hexes: number | null;
  terrain: number | null;
}

export const NO_WAY: TypedWay = { to: '', via: [], ships: false, hexes: null, terrain: null };

export function wayInput(war: War, from: Spot | null, way: TypedWay): Omit<InputOf<'march.begin'>, 'units'> {
  const goal = typedSpot(war, way.to);
  // A blank is no new place without a name. The action refuses it, and asks for a goal.
  const to = goal ?? (way.to.trim() ? { name: way.to } : (null as never));
  // The action refuses a waypoint that is no hex, and says how to name one.
  const hexOf = (text: string): Hex => hexOfSpot(war, typedSpot(war, text)) ?? 0;
  if (goesByMap(war, from, way.to)) return { to, via: way.via.map(hexOf), ships: way.ships };
  const terrain = terrainOf(way, distanceBetween(war, from, goal));
  return { to, terrain, ...(way.hexes !== null && { hexes: way.hexes }) };
}

interface Props {
  form: { values: TypedWay; setFieldValue(path: 'terrain', value: number): void };
  from: Spot | null;
  focus: boolean;
}

/** The goal, and then waypoints if the march is on the map, or its distance if it is not. */
export function WayFields({ form, from, focus }: Props): ReactNode {
  const war = useWar();
  const { values } = form;
  const known = distanceBetween(war, from, typedSpot(war, values.to));
  const terrain = terrainOf(values, known);
  const labels = placeLabels(war);
  return (
    <>
      <FormField
        as={Autocomplete}
        path="to"
        size="xs"
        label="To"
        description={mapOf(war) ? 'Choose a place, or type a hex such as 0302' : 'Choose a place, or name a new one'}
        data={labels}
        openOnFocus={false}
        rightSection={<ComboboxChevron size="xs" />}
        rightSectionPointerEvents="none"
        data-autofocus={focus || undefined}
      />
      {goesByMap(war, from, values.to) ? (
        <>
          <FormField
            as={TagsInput}
            path="via"
            size="xs"
            label="By way of"
            description="Places or hexes to pass through, in order. Press Enter after each"
            placeholder={values.via.length === 0 ? 'The cheapest route' : undefined}
            data={labels.filter((_, index) => war.all('place')[index]?.hex)}
            splitChars={[]}
            openOnFocus={false}
          />
          <TickField path="ships" label="On ships, by water and river hexes only" />
        </>
      ) : (
        <Group grow align="start">
          <NumberField
            path="hexes"
            label="Distance in hexes"
            blank={known ? `${plain(known.hexes)}, as before` : ' '}
          />
          <NativeSelect
            label="Ground on the way"
            value={TERRAINS.some(([, factor]) => factor === terrain) ? `${terrain}` : ''}
            data={[
              ...TERRAINS.map(([label, factor]) => ({ label, value: `${factor}` })),
              { label: 'Your own figure', value: '', disabled: true },
            ]}
            onChange={(event) => form.setFieldValue('terrain', Number(event.currentTarget.value))}
          />
          <NumberField path="terrain" label="Speed is multiplied by" blank={`${terrain}`} />
        </Group>
      )}
    </>
  );
}

function terrainOf({ terrain }: TypedWay, known: Distance | undefined): number {
  return terrain ?? known?.terrain ?? 1;
}

/** The start of a name or a hex counts, so that the fields do not change under the GM's typing. */
function goesByMap(war: War, from: Spot | null, to: string): boolean {
  if (!mapOf(war)) return false;
  const goal = typedSpot(war, to);
  if (typeof goal === 'number') return true;
  if (!hexOfSpot(war, from)) return false;
  if (goal) return hexOfSpot(war, goal) !== null;
  const begun = to.trim().toLowerCase();
  return (
    /^[\d\s,.]*$/.test(begun) || war.all('place').some(({ hex, name }) => hex && name.toLowerCase().includes(begun))
  );
}
