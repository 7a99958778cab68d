import type { z } from 'zod';
import { hexName } from '../../1-core/hexes/hex';
import type { War } from '../../3-war/campaign/war';
import { FEATURE_NAMES, FEATURES, IMPROVEMENT_IDS, LAND_COUNT_NAMES } from '../../3-war/government/land/counts';
import { plotAt } from '../../3-war/government/land/plot';
import { names, object } from '../../5-papers/json/fields';
import { oneOf } from '../../5-papers/json/read-json';
import { unlessEmpty, writtenHex } from './fields';
import type { SettingSetup } from './setup';

export const siteField = object({ hex: writtenHex, improvements: names.default([]), features: names.default([]) });

export function setSite(setup: SettingSetup, given: z.output<typeof siteField>, at: string): void {
  const hex = setup.hex(given.hex, `${at}.hex`);
  const listedThere = given.improvements.map((each, place) =>
    oneOf(IMPROVEMENT_IDS, each, 'an improvement', `${at}.improvements.${place}`),
  );
  const features = given.features.map((each, place) =>
    oneOf(FEATURES, each, 'a kind of special terrain', `${at}.features.${place}`),
  );
  // It adds to what is there, such as a road of the map.
  const plot = plotAt(setup.war, hex);
  const improvements = [...new Set([...plot.improvements, ...listedThere])];
  setup.act('land.setHex', { hex, improvements, features: [...plot.features, ...features] }, at);
}

export function writeSites(war: War): z.input<typeof siteField>[] {
  return war.all('site').map(({ hex, features }) => ({
    hex: hexName(hex),
    improvements: unlessEmpty(plotAt(war, hex).improvements.map((each) => LAND_COUNT_NAMES[each])),
    features: unlessEmpty(features.map((each) => FEATURE_NAMES[each])),
  }));
}
