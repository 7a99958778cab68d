import { distance } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import { hexName } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import type { War } from '../../3-war/campaign/war';
import { edictLabels } from '../../3-war/government/edicts';
import { IMPROVEMENT_IDS, LAND_COUNT_NAMES, LAND_TERRAINS } from '../../3-war/government/land/counts';
import { suitsPlot } from '../../3-war/government/land/improvements';
import type { Plot } from '../../3-war/government/land/plot';
import { plotAt, plotSchema } from '../../3-war/government/land/plot';
import type { Edicts } from '../../3-war/government/records';
import type { Town } from '../../3-war/government/settlements/holdings';
import type { Sheet } from '../../3-war/government/sheet';
import { HOLIDAYS, PROMOTIONS, TAXATIONS } from '../../3-war/government/tables';
import { requireGround } from '../../3-war/map/chunks';
import { buildingTable } from '../../3-war/realm/buildings';
import type { InputOf } from '../registry/actions';

type Ordered = 'place.build' | 'settlement.upgrade' | 'settlement.repair' | 'land.improve' | 'government.setEdicts';

/** One thing that a polity could buy or decree, in one place. */
export type Offer = {
  /** The same for one thing in different places. */
  key: string;
  name: string;
  /** Such as "Ford" or "Hex 0302". Empty for an edict. */
  where: string;
  place?: Id<'place'>;
} & { [N in Ordered]: { action: N; input: InputOf<N> } }[Ordered];

export function offersFor(war: War, sheet: Sheet): Offer[] {
  return [
    ...sheet.holdings.towns.flatMap((town) => worksIn(war, town)),
    ...improvementsFor(war, sheet),
    ...edictsFor(sheet),
  ];
}

function worksIn(war: War, { place: { id: place, name: where }, standing, settlement }: Town): Offer[] {
  return buildingTable(war).flatMap(({ id: building, name, price, effects }): Offer[] => {
    // Such as a Wall of Stone, which only magic raises.
    if (price === 0) return [];
    const input = { place, building };
    const upgrades = standing
      .filter((old) => effects.upgradesFrom.includes(old.building.id))
      .map(
        ({ building: old }): Offer => ({
          ...{ key: `upgrade ${old.id} ${building}`, name: `${old.name} to ${name}`, where, place },
          action: 'settlement.upgrade',
          input: { ...input, from: old.id },
        }),
      );
    const repairs = settlement.damaged
      .filter(({ key }) => key === building)
      .map(
        (): Offer => ({
          key: `repair ${building}`,
          name: `Repair of the ${name}`,
          where,
          place,
          action: 'settlement.repair',
          input,
        }),
      );
    return [{ key: `build ${building}`, name, where, place, action: 'place.build', input }, ...upgrades, ...repairs];
  });
}

function improvementsFor(war: War, sheet: Sheet): Offer[] {
  const { polity } = sheet.government;
  const { hexes, counts } = sheet.territory;
  const plots = hexes.length > 0 ? unlikeHexes(war, sheet) : PLAIN_PLOTS;
  // As counts, any hex may be the one with a Road to pave.
  const mayPave = hexes.length === 0 && counts.road > 0;
  // Nor do counts say how long an Aqueduct would have to be.
  const priced = IMPROVEMENT_IDS.filter((improvement) => hexes.length > 0 || improvement !== 'aqueduct');
  return priced.flatMap((improvement) =>
    plots
      .filter(({ plot }) => suitsPlot(improvement, plot) || (improvement === 'highway' && mayPave))
      .map(
        ({ where, ...land }): Offer => ({
          ...{ key: `improve ${improvement}`, name: LAND_COUNT_NAMES[improvement], where },
          action: 'land.improve',
          input: { polity, improvement, ...land },
        }),
      ),
  );
}

interface Candidate {
  where: string;
  plot: Plot;
  hexes?: Hex[];
}

/** Counts do not say what the land is like, so a bare hex of each terrain is tried. Plains go first, to win a tie. */
const PLAIN_PLOTS: Candidate[] = [...new Set(['plains', ...LAND_TERRAINS])].map((terrain) => ({
  where: `In ${terrain}`,
  plot: plotSchema.parse({ terrain }),
}));

/** One of each kind of hex. Those beside a settlement count apart, since its buildings can help them. */
function unlikeHexes(war: War, { territory, holdings }: Sheet): Candidate[] {
  const { grid } = requireGround(war);
  const kinds = new Map<string, Candidate>();
  for (const hex of territory.hexes.filter((each) => !territory.occupied.includes(each))) {
    const plot = plotAt(war, hex);
    const beside = holdings.towns.find(({ place }) => place.hex !== undefined && distance(grid, place.hex, hex) <= 1);
    const kind = JSON.stringify([plot, beside?.place.id]);
    if (!kinds.has(kind)) kinds.set(kind, { where: `Hex ${hexName(hex)}`, plot, hexes: [hex] });
  }
  return [...kinds.values()];
}

const EDICT_LEVELS = { holidays: HOLIDAYS, promotion: PROMOTIONS, taxation: TAXATIONS };

function edictsFor({ government: { polity, edicts } }: Sheet): Offer[] {
  return (Object.keys(EDICT_LEVELS) as (keyof Edicts)[]).flatMap((edict) =>
    Object.keys(EDICT_LEVELS[edict].rows)
      .filter((level) => level !== edicts[edict])
      .map(
        (level): Offer => ({
          ...{ key: `${edict} ${level}`, name: edictLabels({ ...edicts, [edict]: level })[edict], where: '' },
          action: 'government.setEdicts',
          input: { polity, [edict]: level },
        }),
      ),
  );
}
