import { distance } from '../../1-core/hexes/grid';
import { idsOf } from '../../1-core/values/entry-ids';
import type { Id } from '../../1-core/values/ids';
import type { BuildingKey } from '../../2-rules/catalogue/building-effects';
import type { Feature, Improvement } from '../../3-war/government/land/counts';
import { suitsPlot } from '../../3-war/government/land/improvements';
import { plotAt } from '../../3-war/government/land/plot';
import { claimsOf } from '../../3-war/government/land/territory';
import type { OfficeId } from '../../3-war/government/offices';
import { requireSheet } from '../../3-war/government/sheet';
import { requireGround } from '../../3-war/map/chunks';
import { placeAt } from '../../3-war/realm/spots';
import { AVERLOCK } from './cast';
import type { SampleStage } from './stage';
import { hex } from './survey';

/** Each office's modifier, and who fills it unless a commander does. */
const COUNCIL: [office: OfficeId, modifier: number, name: string][] = [
  ['ruler', 5, 'The Lord Protector'],
  ['consort', 2, 'Lord Emeric Varrin'],
  ['councilor', 3, 'Alderman Pell'],
  ['general', 3, 'Captain Rook'],
  ['grand-diplomat', 4, 'Lady Sabeth Orle'],
  ['heir', 2, 'Young Corin Varrin'],
  ['high-priest', 4, 'Prior Anselm'],
  ['magister', 4, 'Doctor Quill'],
  ['marshal', 3, 'Tam Harrow'],
  ['enforcer', 2, 'The Grey Bailiff'],
  ['spymaster', 4, 'Mistress Linnet'],
  ['treasurer', 3, 'Master Tallow'],
  ['viceroy', 2, 'Reeve Aldous'],
  ['warden', 3, 'Sergeant Brand'],
];

/** None gives Defense, so the story's battles are fought behind the same walls. */
const TOWNS: [name: string, districts: number, buildings: Record<Lowercase<string>, number>][] = [
  [
    'Averlock',
    5,
    {
      ...{ house: 30, mansion: 2, 'noble-villa': 2, palace: 1, cathedral: 1, 'town-hall': 2, mint: 2, bank: 4 },
      ...{ guildhall: 3, market: 2, waterfront: 1, pier: 2, 'trade-shop': 4, inn: 3, tavern: 3, brewery: 8 },
      ...{ smithy: 7, mill: 5, granary: 4, library: 2, academy: 1, 'bardic-college': 1, theater: 3, jail: 5 },
      ...{ shrine: 3, park: 5, temple: 3, garrison: 3, monument: 5, graveyard: 4, herbalist: 3 },
      ...{ 'paved-streets': 4, 'sewer-system': 4 },
    },
  ],
  ['Gull’s Ford', 1, { house: 4, inn: 1, mill: 1, granary: 1 }],
  ['Thornwood', 1, { house: 3, tannery: 1, herbalist: 1, shrine: 1, brewery: 1 }],
];

const IMPROVED: Partial<Record<Improvement, number>> = { mine: 3, quarry: 1, sawmill: 3, fishery: 6, farm: 34 };
const SPECIAL: [hex: string, Feature][] = [
  ['0807', 'resource'],
  ['1008', 'landmark'],
  ['0704', 'lair'],
  ['1107', 'ruin'],
];

/** The GM enters the duchy as it stands, and plays its turns from then on. */
export function governTheDuchy(stage: SampleStage): void {
  const { play } = stage;
  const polity = stage.id('polity', AVERLOCK);
  for (const [name, districts, counts] of TOWNS) {
    const place = stage.id('place', name);
    play.act('settlement.edit', { place, districts, water: true });
    play.act('place.setBuildings', {
      place,
      buildings: idsOf(counts).map((key) => ({ key, count: counts[key] ?? 0 })),
    });
  }
  improveLand(stage, polity);
  play.act('government.begin', { polity, alignment: 'Lawful Good', keepFigures: false });
  const { council } = requireSheet(play.war, polity);
  for (const [office, modifier, name] of COUNCIL) {
    play.act('leader.edit', { polity, office, modifier, ...(!council[office].leader?.commander && { name }) });
  }
  play.act('government.setEdicts', { polity, holidays: '6', promotion: 'standard', taxation: 'normal' });
  play.act('fund.setAside', { polity, purpose: 'A keep for the Ford', amount: 20 });
}

/** The border is wherever the war has left it, so each improvement takes the bare hexes that lie nearest the capital. */
function improveLand(stage: SampleStage, polity: Id<'polity'>): void {
  const { play } = stage;
  const { war } = play;
  const { grid } = requireGround(war);
  const seat = war.get(stage.id('place', 'Averlock')).hex ?? 0;
  const bare = new Set(
    claimsOf(war, polity)
      .filter((each) => !placeAt(war, each))
      .sort((a, b) => distance(grid, seat, a) - distance(grid, seat, b)),
  );
  for (const [name, feature] of SPECIAL) play.act('land.setHex', { hex: hex(name), features: [feature] });
  for (const [improvement, count] of Object.entries(IMPROVED) as [Improvement, number][]) {
    for (const each of [...bare].filter((at) => suitsPlot(improvement, plotAt(war, at))).slice(0, count)) {
      play.act('land.setHex', { hex: each, improvements: [...plotAt(war, each).improvements, improvement] });
      bare.delete(each);
    }
  }
}

/** What the duchy builds in the weeks that follow. */
const WORKS: Record<number, [place: string, building: BuildingKey]> = {
  21: ['Thornwood', 'smithy'],
  22: ['Averlock', 'orphanage'],
  24: ['Thornwood', 'library'],
};

export function buildInTheDuchy(stage: SampleStage, week: number): void {
  const [name, building] = WORKS[week] ?? [];
  if (name && building) stage.play.act('place.build', { place: stage.id('place', name), building });
}
