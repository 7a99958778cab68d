import { Text } from '@mantine/core';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapOf, type WarMap } from '@warledger/shared/3-war/map/records';
import type { MoreCommand } from '../../2-kit/MoreMenu';
import { act } from '../../3-session/mirror/act';
import { InputForm } from '../forms/InputForm';
import { openOn } from '../forms/open-on';
import { actOnMap, tellOfMarches } from './act-on-map';
import { GridFields, MilesField } from './GridFields';
import { openMapImage, openRefit } from './image/open-fit';
import { RefitWarning, StraysField } from './Refitting';

/** What can be done to the map as a whole. */
export function mapCommands(war: War): MoreCommand[] {
  const map = mapOf(war);
  if (!map) return [];
  const { image } = map;
  return [
    image ? ['Refit the grid', () => openRefit(image)] : ['Resize the grid', () => openResize(map)],
    ['Set the scale', () => openScale(map)],
    [image ? 'Replace the image' : 'Add an image', () => openMapImage()],
    image && ['Remove the image', () => act('map.removeImage', {})],
    ['Remove the map', () => actOnMap('map.remove', {})],
  ];
}

function openResize({ id }: WarMap): void {
  openOn(id, { title: 'Resize the grid' }, ({ grid }) => (
    <InputForm action="map.refit" initial={{ grid, strays: 'nearest' }} editing submit="Resize" onDone={tellOfMarches}>
      {(values) => (
        <>
          <Text size="sm">Hexes are added or cut at the right and at the bottom, so each keeps its number.</Text>
          <GridFields />
          <StraysField />
          <RefitWarning input={values} />
        </>
      )}
    </InputForm>
  ));
}

function openScale({ id }: WarMap): void {
  openOn(id, { title: 'Set the scale' }, ({ milesPerHex }, war) => (
    <InputForm action="map.setScale" initial={{ milesPerHex }} editing submit="Set" onDone={tellOfMarches}>
      <Text size="sm">
        Speed counts hexes of {ruleSetOf(war).milesPerHex} miles. It is converted on a map of any other scale, for
        marches that are under way too.
      </Text>
      <MilesField />
    </InputForm>
  ));
}
