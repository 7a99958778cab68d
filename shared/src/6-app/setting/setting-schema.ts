import type { z } from 'zod';
import { MOST_ACROSS } from '../../1-core/hexes/grid';
import { list, object } from '../../5-papers/json/fields';
import { buildingField } from './buildings';
import { commanderField } from './commanders';
import { name, noNamesakes } from './fields';
import { knowledgeFields } from './knowledge';
import { mapField } from './map';
import { marchField } from './marches';
import { meetingField } from './meetings';
import { distanceField, placeField } from './places';
import { polityField } from './polities';
import { rulesFields } from './rules';
import { siegeField } from './sieges';
import { siteField } from './sites';
import { unitField } from './units';

const MOST_LISTED = 2000;

export const settingSchema = object({
  name: name.optional(),
  ...rulesFields,
  buildings: list(buildingField, 'buildings', 500).superRefine(noNamesakes).default([]),
  map: mapField.nullish(),
  polities: list(polityField, 'polities', 100).min(1, 'A war needs a polity').superRefine(noNamesakes),
  places: list(placeField, 'places', MOST_LISTED).superRefine(noNamesakes).default([]),
  /** What stands in the hexes of the map. */
  sites: list(siteField, 'hexes', MOST_ACROSS ** 2).default([]),
  distances: list(distanceField, 'distances', MOST_LISTED).default([]),
  units: list(unitField, 'units', MOST_LISTED).superRefine(noNamesakes).default([]),
  /** Those who lead no unit. */
  commanders: list(commanderField, 'commanders', MOST_LISTED).default([]),
  marches: list(marchField, 'marches', MOST_LISTED).default([]),
  meetings: list(meetingField, 'meetings', MOST_LISTED).default([]),
  sieges: list(siegeField, 'sieges', MOST_LISTED).default([]),
  ...knowledgeFields,
});

export type SettingFile = z.input<typeof settingSchema>;
export type Setting = z.output<typeof settingSchema>;
