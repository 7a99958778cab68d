import { z } from 'zod';
import { hexesOf, MOST_ACROSS } from '../../1-core/hexes/grid';
import { hexField } from '../../1-core/hexes/hex';
import { counted } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import { dayField, nameField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { conceal, explore } from '../exploring/explore';
import { someOf } from '../forces/labels';
import { requireMap, requireOnMap } from '../map/records';
import { isPlayers } from '../polity/standing';
import { givenSpot, hexOfSpot, spotName } from '../realm/spots';
import { spotNamed } from '../realm/whereabouts';
import { placeOfSighting, soundAlarm, threatens } from './alarm';
import { roundedCount } from './appearance';
import { type Sighting, sightingSchema } from './records';
import { Watch } from './watch';

const { polity, kind, men, words } = sightingSchema.shape;

const reportSchema = z.object({
  /** A hex, or the name of a place or a hex. A name that is neither is taken as the GM's words. */
  where: z.union([hexField, z.object({ name: nameField })]).nullable(),
  polity: polity.default(null),
  kind: kind.default('foot'),
  men: men.default(null),
  words: words.default(null),
  daysAgo: dayField.default(0),
});

const hexesField = z
  .array(hexField)
  .min(1)
  .max(MOST_ACROSS ** 2);

export const sightActions = {
  /** A rumour or a false report. */
  'sighting.add': action(reportSchema, (war, report) => {
    const sighting = war.add('sighting', { unit: null, ...reported(war, report) });
    tellIfAtTheGates(war, sighting);
    return { label: 'Plant a sighting', value: sighting.id };
  }),

  'sighting.edit': action(reportSchema.extend({ sighting: idOf('sighting') }), (war, { sighting: id, ...report }) => {
    const [old, fields] = [war.get(id), reported(war, report)];
    const hasMoved = fields.where !== old.where;
    const atTheGates = hasMoved ? undefined : old.atTheGates;
    const sighting = war.put(defined({ ...old, ...fields, changed: war.day, atTheGates }));
    if (hasMoved) tellIfAtTheGates(war, sighting);
    return 'Change a sighting';
  }),

  'sighting.remove': action(z.object({ sightings: z.array(idOf('sighting')).min(1).max(100_000) }), (war, input) => {
    const sightings = input.sightings.map((id) => war.get(id));
    const { units } = new Watch(war);
    const inSight = sightings.flatMap(({ unit }) => (unit && units.get(unit)?.unit) || []);
    if (inSight.length > 0) {
      refuse(
        `The players can see ${someOf(war, inSight)}, so the sighting would come straight back. Hide or move it first`,
      );
    }
    for (const { id } of sightings) war.remove(id);
    return `Remove ${counted(sightings.length, 'sighting')}`;
  }),

  /** Revealing an explored hex brings it up to date. A hex that is in sight is explored again at once. */
  'map.explore': action(
    z.object({
      hexes: z.union([z.literal('all'), hexesField]),
      explored: z.boolean().default(true),
    }),
    (war, input) => {
      const hexes = new Set(input.hexes === 'all' ? hexesOf(requireMap(war).grid) : input.hexes);
      requireOnMap(war, [...hexes], 'hexes');
      (input.explored ? explore : conceal)(war, hexes);
      return `${input.explored ? 'Reveal' : 'Conceal'} ${counted(hexes.size, 'hex', 'hexes')}`;
    },
  ),
};

function reported(
  war: War,
  { where, daysAgo, men, ...report }: z.output<typeof reportSchema>,
): Omit<Sighting, 'id' | 'unit'> {
  if (isPlayers(war, report.polity))
    refuse(inWordsOf(war, 'The players know where their own {units} are. Choose another {polity}'), 'polity');
  return { ...report, where: where && located(war, where), day: war.day - daysAgo, men: men && roundedCount(war, men) };
}

function located(war: War, where: number | { name: string }): Sighting['where'] {
  const named = typeof where === 'number' ? where : spotNamed(war, where.name);
  if (named === null) return typeof where === 'number' ? where : where.name;
  const spot = givenSpot(war, named, 'where');
  return hexOfSpot(war, spot) ?? spotName(war, spot);
}

/** A true sighting would be in the chronicle, so a false one must be too. */
function tellIfAtTheGates(war: Draft, sighting: Sighting): void {
  if (!threatens(war, sighting.polity, placeOfSighting(war, sighting))) return;
  soundAlarm(war, [war.patch(sighting.id, { atTheGates: true })]);
}
