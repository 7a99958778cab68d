import { type Figure, figureOf } from '../../../1-core/figures/figure';
import type { Id } from '../../../1-core/values/ids';
import type { War } from '../../campaign/war';
import type { Commander } from '../../forces/commander-records';
import { cellsOf } from '../../rule-tables/table';
import { AURA_IDS, AURAS, type AuraId } from '../auras/auras';
import type { CharacterSheet, Rank } from './records';
import { RANKS, TOP_RATING } from './tables';

const BLANK_SHEET: CharacterSheet = {
  alignment: 'Neutral',
  kin: 'Human',
  size: 'Medium',
  charisma: 0,
  baseAttack: 0,
  leaderFeats: 0,
  talents: [],
};

/** Every commander has a rank: one who was never promoted is a private. */
export function rankOf(war: War, commander: Id<'commander'>): Rank {
  const stored = war.all('rank').find((rank) => rank.commander === commander);
  return stored ?? { commander, rating: 0, points: 0, medals: [], aura: null, maySwap: false, sheet: BLANK_SHEET };
}

const LOST = { serving: null, captive: 'is a captive', dead: 'is dead', retired: 'has left the war' };

/** Why a commander leads no one, such as "is dead". Null for one who serves, and where there is no commander. */
export function whyLeadsNobody(war: War, commander: Id<'commander'> | null): string | null {
  return commander && LOST[war.find(commander)?.status ?? 'retired'];
}

/** What a polity calls each rating, from 0 up. */
export function rankNamesOf(war: War, polity: Id<'polity'> | null): string[] {
  const own = war.all('rankNames').find((names) => names.polity === polity);
  return own?.names ?? Array.from({ length: TOP_RATING + 1 }, (_, rating) => cellsOf(war, RANKS, `${rating}`).name);
}

export function rankName(war: War, polity: Id<'polity'> | null, rating: number): string {
  return rankNamesOf(war, polity)[rating] ?? `Rating ${rating}`;
}

/** The title to show beside a name, or null for the unranked and where these rules are off. */
export function rankTitle(war: War, { id, polity }: Pick<Commander, 'id' | 'polity'>): string | null {
  const { rating } = rankOf(war, id);
  return war.settings.scenes && rating > 0 ? rankName(war, polity, rating) : null;
}

export function pointsFor(war: War, rating: number): number {
  return cellsOf(war, RANKS, `${rating}`).points;
}

export function leadershipScore(war: War, commander: Id<'commander'>): Figure {
  const { rating, sheet } = rankOf(war, commander);
  const byRank = rating > 0 && rating > sheet.charisma;
  return figureOf([
    { label: 'Level', amount: war.get(commander).level },
    { label: 'Charisma', amount: sheet.charisma, ...(byRank && { cancelled: 'commander rating is better' }) },
    { label: 'Commander rating', amount: rating, ...(!byRank && { cancelled: 'Charisma is used instead' }) },
    { label: 'Leader feats', amount: sheet.leaderFeats },
  ]);
}

/** The bonus on Intimidate checks to make a soldier of lower rank obey. */
export function pullingRank(rating: number, theirs: number): number {
  return Math.max(0, rating - theirs);
}

/** What a commander lacks for an aura; empty if they qualify. */
export function lackedFor(aura: AuraId, { rating, sheet }: Pick<Rank, 'rating' | 'sheet'>): string[] {
  const { rating: needed, prerequisites } = AURAS[aura];
  const unmet = prerequisites.filter(({ met }) => !met(sheet)).map(({ needs }) => needs);
  return rating < needed ? [`commander rating ${needed}`, ...unmet] : unmet;
}

export function aurasOpenTo(rank: Pick<Rank, 'rating' | 'sheet'>): AuraId[] {
  return AURA_IDS.filter((aura) => lackedFor(aura, rank).length === 0);
}
