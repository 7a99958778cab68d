import type { z } from 'zod';
import { refuse } from '../../1-core/values/result';
import type { War } from '../../3-war/campaign/war';
import { meetingAt, meetingsOf } from '../../3-war/marches/meetings';
import { list, object } from '../../5-papers/json/fields';
import { spot, type UnitNames, writeSpot } from './fields';
import { columnField } from './marches';
import type { SettingSetup } from './setup';

/** Only entering a hex makes a meeting, so foes that merely begin in one have none unless it is listed. */
export const meetingField = object({
  at: spot,
  entered: list(object({ units: columnField, from: spot.optional() }), 'columns', 2000).default([]),
});

export function holdMeeting(setup: SettingSetup, given: z.output<typeof meetingField>, at: string): void {
  const spot = setup.spot(given.at, `${at}.at`);
  if (meetingAt(setup.war, spot)) refuse(`The meeting at ${given.at} is listed twice`, at);
  const entered = given.entered.map(({ units, from }, row) => ({
    units: units.map((unit, place) => setup.id('unit', unit, `${at}.entered.${row}.units.${place}`)),
    from: from === undefined ? null : setup.spot(from, `${at}.entered.${row}.from`),
  }));
  setup.arrange(at, (war) => war.add('meeting', { spot, day: war.day, entered }));
  if (!meetingAt(setup.war, spot)) refuse(`No foes stand together at ${given.at}`, at);
}

export function writeMeetings(war: War, names: UnitNames): z.input<typeof meetingField>[] {
  return meetingsOf(war).map(({ spot, entered }) => ({
    at: writeSpot(war, spot),
    entered: entered
      .map(({ units, from }) => ({
        units: units.flatMap((unit) => names.get(unit) ?? []),
        from: from === null ? undefined : writeSpot(war, from),
      }))
      .filter(({ units }) => units.length > 0),
  }));
}
