import { z } from 'zod';
import { sameName } from '../../1-core/text/names';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { named } from '../../2-rules/model/lookup';
import type { War } from '../../3-war/campaign/war';
import type { Commander } from '../../3-war/forces/commander-records';
import { holderOf, isFormer } from '../../3-war/forces/duty';
import { type Council, UNNAMED } from '../../3-war/government/leaders';
import { bringsBoon, GOVERNMENT_OFFICES } from '../../3-war/government/offices';
import { type Government, seatSchema } from '../../3-war/government/records';
import { ATTRIBUTES } from '../../3-war/polity/records';
import { flag, list, object, text } from '../../5-papers/json/fields';
import { oneOf } from '../../5-papers/json/read-json';
import { name, unlessEmpty } from './fields';
import type { SettingSetup } from './setup';

const leaderField = object({
  name: name.optional(),
  modifier: seatSchema.shape.modifier.default(0),
  attributes: list(text, 'attributes', 3).default([]),
  away: flag.default(false),
  /** False for a leader who only shares a commander's name. */
  commander: flag.default(true),
});

export const leadersField = z.record(text, leaderField, {
  error: 'Write them as { "Ruler": { "name": "Maud", "modifier": 2 } }',
});

function commandersNamed(war: War, polity: Id<'polity'>, leader: string): Commander[] {
  return war
    .all('commander')
    .filter((each) => each.polity === polity && !isFormer(each) && sameName(each.name, leader));
}

/** An office is held by the commander who was given it, or else by the one whom it names, or else by another person. */
export function readSeats(
  setup: SettingSetup,
  polity: Id<'polity'>,
  leaders: z.output<typeof leadersField>,
  at: string,
): Government['seats'] {
  const { war } = setup;
  const seats: Government['seats'] = {};
  const isFree = ({ id, office }: Commander): boolean =>
    !office && !Object.values(seats).some(({ commander }) => commander === id);
  for (const [title, { name = '', modifier, away, ...given }] of Object.entries(leaders)) {
    const office = named(GOVERNMENT_OFFICES, title, 'an office', at);
    if (seats[office.id]) refuse(`${office.name} is listed twice`, at);
    const attributes = given.attributes.map((each, place) =>
      oneOf(ATTRIBUTES, each, 'an attribute', `${at}.${title}.attributes.${place}`),
    );
    const holder = holderOf(war, polity, office.id);
    if (holder && name && !sameName(holder.name, name))
      setup.notices.push(`The commander ${holder.name} is ${office.name}, in place of ${name}.`);
    const commander = holder ?? (given.commander ? commandersNamed(war, polity, name).find(isFree) : undefined);
    if (commander && !holder && bringsBoon(war, office.id))
      setup.arrange(at, (draft) => draft.patch(commander.id, { office: office.id }));
    seats[office.id] = {
      ...UNNAMED,
      modifier,
      attributes,
      away,
      ...(commander ? { commander: commander.id } : { name }),
    };
  }
  return seats;
}

export function writeLeaders(war: War, polity: Id<'polity'>, council: Council): z.input<typeof leadersField> {
  const leaders = Object.values(council).flatMap(({ office, leader }) => {
    if (!leader) return [];
    const { name, commander, seat } = leader;
    const namesake = !commander && commandersNamed(war, polity, name).length > 0;
    const written = {
      name: name || undefined,
      modifier: seat.modifier,
      attributes: unlessEmpty(seat.attributes),
      away: seat.away || undefined,
      commander: namesake ? false : undefined,
    };
    return [[office.name, written]];
  });
  return Object.fromEntries(leaders);
}
