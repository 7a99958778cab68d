import { listed } from '../../../1-core/text/format';
import type { BuildingKey } from '../../../2-rules/catalogue/building-effects';
import type { War } from '../../campaign/war';
import { IMPROVEMENT_IDS, type Improvement, LAND_COUNT_NAMES } from '../../government/land/counts';
import { improved, sitingCautions } from '../../government/land/improvements';
import { hasRoad, plotAt, storePlot } from '../../government/land/plot';
import { requirementCautions } from '../../government/settlements/requirements';
import { buildingTable, countOf, findBuilding } from '../../realm/buildings';
import type { Locale } from '../locale';
import type { Wish } from '../records';
import type { EventReach } from '../rule';
import type { EffectRule } from './effect';
import { claimedAround, improvementsIn } from './on-land';

type Asked = Omit<Wish, 'stood'>;

const WORKS: readonly Improvement[] = ['farm', 'mine', 'quarry', 'sawmill'];

function standing(locale: Locale, { buildings, improvement, change }: Asked): number {
  const { war, sheet, town, hex } = locale;
  if (!improvement) return town ? buildings.reduce((sum, key) => sum + countOf(town.place, key), 0) : 0;
  if (!hex) return sheet.territory.counts[improvement];
  const hexes = change === 'buildBeside' ? claimedAround(locale) : [hex];
  return hexes.filter((each) => plotAt(war, each).improvements.includes(improvement)).length;
}

export function isMet(locale: Locale, wish: Wish): boolean {
  const stands = standing(locale, wish);
  return wish.change === 'remove' ? stands < wish.stood : stands > wish.stood;
}

const CHANGES: Record<Wish['change'], string> = {
  build: 'built there',
  buildBeside: 'built in a claimed hex beside it',
  remove: 'taken down there',
};

export function wishInWords(war: War, { buildings, improvement, change }: Asked): string {
  const names = improvement
    ? [LAND_COUNT_NAMES[improvement]]
    : buildings.flatMap((key) => findBuilding(war, key)?.name ?? []);
  return `One ${listed(names, 'or') || 'building'} is to be ${CHANGES[change]} by the next Events phase.`;
}

/** The people ask for one of what `choices` gives. */
function wish(name: string, choices: (locale: Locale) => Asked[], reach?: EventReach): EffectRule {
  return {
    name,
    reach,
    suits: (locale) => choices(locale).length > 0,
    prepare(event) {
      const asked = event.happening.wish ?? event.pick(choices(event.locale), 'what is asked for');
      if (asked) event.patch({ wish: { ...asked, stood: 0 } });
    },
    play(event) {
      const { wish: asked } = event.happening;
      if (!asked) return;
      event.patch({ wish: { ...asked, stood: standing(event.locale, asked) } });
      event.say(wishInWords(event.war, asked));
      event.next = 'waiting';
    },
  };
}

const forBuilding = (change: Wish['change'], ...buildings: BuildingKey[]): Asked => ({
  buildings,
  improvement: null,
  change,
});
const forLand = (change: Wish['change'], improvement: Improvement): Asked => ({ buildings: [], improvement, change });

/** Those that the rules would let it build today. */
function buildable({ war, town }: Locale): BuildingKey[] {
  if (!town) return [];
  const allowed = buildingTable(war).filter((building) => {
    const others = town.standing.filter((each) => each.building !== building);
    const after = { ...town, standing: [...others, { building, count: countOf(town.place, building.id) + 1 }] };
    return requirementCautions(war, town, after, building).length === 0;
  });
  return allowed.map(({ id }) => id);
}

function fitting({ war, hex }: Locale, among: readonly Improvement[]): Improvement[] {
  if (!hex) return [...among];
  const plot = plotAt(war, hex);
  const isThere = (each: Improvement): boolean => (each === 'road' ? hasRoad(plot) : plot.improvements.includes(each));
  return among.filter((each) => !isThere(each) && sitingCautions(each, plot).length === 0);
}

const rivalWorks = wish('Settlers build there, and the like is wanted beside it', (locale) =>
  fitting(locale, WORKS).map((each) => forLand('buildBeside', each)),
);

export const WISHES = {
  wantBuilding: wish(
    'A new building is demanded',
    (locale) => buildable(locale).map((key) => forBuilding('build', key)),
    'settlement',
  ),
  wantDemolition: wish(
    'A demolition is demanded',
    ({ town }) => (town?.standing ?? []).map(({ building }) => forBuilding('remove', building.id)),
    'settlement',
  ),
  wantHome: wish('A House or Tenement is wanted', () => [forBuilding('build', 'house', 'tenement')], 'settlement'),
  wantImprovement: wish('A new improvement is demanded', (locale) =>
    fitting(locale, IMPROVEMENT_IDS).map((each) => forLand('build', each)),
  ),
  wantClearing: wish('The removal of an improvement is demanded', (locale) =>
    improvementsIn(locale).map((each) => forLand('remove', each)),
  ),
  wantWorks: {
    ...rivalWorks,
    play(event, effect) {
      const { hex } = event.locale;
      const works = event.happening.wish?.improvement;
      if (hex && works) storePlot(event.war, hex, improved(plotAt(event.war, hex), works));
      rivalWorks.play(event, effect);
    },
  },
} satisfies Record<string, EffectRule>;
