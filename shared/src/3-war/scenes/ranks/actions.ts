import { z } from 'zod';
import { rollInWords } from '../../../1-core/figures/logged-roll';
import { counted, listed } from '../../../1-core/text/format';
import { defined } from '../../../1-core/values/defined';
import { nameField, whole } from '../../../1-core/values/fields';
import { type Id, idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { action } from '../../campaign/action';
import type { Gist } from '../../campaign/chronicle';
import type { Draft } from '../../campaign/draft';
import { requireInWar } from '../../polity/standing';
import { AURA_IDS, AURAS } from '../auras/auras';
import { bonusField } from '../creatures';
import { nonZeroFigure, rollDice } from '../d20';
import { requireScenes } from '../play';
import { lackedFor, pointsFor, pullingRank, rankName, rankOf, whyLeadsNobody } from './rank';
import { characterSheetSchema, MAX_MEDALS, type Rank, rankNamesSchema } from './records';
import { TOP_RATING } from './tables';

const who = z.object({ commander: idOf('commander') });
const ratingField = whole(0, TOP_RATING);

function saveRank(war: Draft, commander: Id<'commander'>, changed: Partial<Rank>): void {
  requireScenes(war);
  const id = war.all('rank').find((rank) => rank.commander === commander)?.id ?? war.newId('rank');
  war.put({ ...rankOf(war, commander), ...changed, id });
}

/** A change of rank names the rating that it starts from, so that an order sent twice is carried out once. */
const fromRating = who.extend({ from: ratingField });

function rankAt(war: Draft, commander: Id<'commander'>, from: number): Rank {
  const { name, polity } = war.get(commander);
  const rank = rankOf(war, commander);
  if (rank.rating !== from) refuse(`The rank of ${name} has changed to ${rankName(war, polity, rank.rating)} already`);
  return rank;
}

function announce(war: Draft, commander: Id<'commander'>, deed: string, gist?: Gist): void {
  const { name, polity } = war.get(commander);
  war.chronicle('commanders', `${name} ${deed}.`, [commander, polity], gist);
}

/** An aura goes with a prerequisite that is lost, which leaves its commander free to choose another. */
function changeQualities(war: Draft, commander: Id<'commander'>, changed: Partial<Rank>): void {
  const before = rankOf(war, commander);
  saveRank(war, commander, changed);
  if (!before.aura) return;
  const lackedBefore = lackedFor(before.aura, before);
  const lost = lackedFor(before.aura, rankOf(war, commander)).filter((need) => !lackedBefore.includes(need));
  if (lost.length === 0) return;
  saveRank(war, commander, { aura: null });
  announce(war, commander, `loses the aura ${AURAS[before.aura].name}, which needs ${listed(lost)}`);
}

export const rankActions = {
  'rank.setSheet': action(who.extend({ sheet: characterSheetSchema.partial() }), (war, { commander, sheet }) => {
    changeQualities(war, commander, { sheet: { ...rankOf(war, commander).sheet, ...defined(sheet) } });
    return `Edit the character of ${war.get(commander).name}`;
  }),

  /** For someone who joins the war with a rank: they are given the points that it takes. */
  'rank.commission': action(who.extend({ rating: whole(1, TOP_RATING) }), (war, { commander, rating }) => {
    const { name, polity } = war.get(commander);
    const rank = rankOf(war, commander);
    if (rank.rating > 0) refuse(`${name} already has a rank: promote or demote them instead`, 'rating');
    saveRank(war, commander, { rating, points: Math.max(rank.points, pointsFor(war, rating)), maySwap: true });
    announce(war, commander, `is commissioned ${rankName(war, polity, rating)}`, 'promotion');
    return `Commission ${name}`;
  }),

  'rank.award': action(
    who.extend({ points: whole(-9999, 9999), medal: nameField.nullable().default(null) }),
    (war, { commander, points, medal }) => {
      const { name } = war.get(commander);
      const rank = rankOf(war, commander);
      if (points === 0 && !medal) refuse('Award some points, or name a medal', 'points');
      if (rank.points + points < 0) refuse(`${name} has only ${counted(rank.points, 'point')} to lose`, 'points');
      if (medal && rank.medals.length === MAX_MEDALS) refuse(`A commander holds ${MAX_MEDALS} medals at most`, 'medal');
      const medals = medal ? [...rank.medals, { name: medal, day: war.day }] : rank.medals;
      saveRank(war, commander, { points: rank.points + points, medals });
      const earned = `${points < 0 ? 'loses' : 'earns'} ${counted(Math.abs(points), 'promotion point')}`;
      announce(
        war,
        commander,
        listed([medal && `is awarded ${medal}`, points && earned].filter((deed) => typeof deed === 'string')),
        medal ? 'promotion' : undefined,
      );
      return medal ? `Award ${medal} to ${name}` : `Change the promotion points of ${name}`;
    },
  ),

  'rank.promote': action(fromRating, (war, { commander, from }) => {
    const { name, polity } = war.get(commander);
    const { points, rating: old } = rankAt(war, commander, from);
    if (old === TOP_RATING) refuse(`${name} holds the highest rank`);
    const rating = old + 1;
    const title = rankName(war, polity, rating);
    const needed = pointsFor(war, rating);
    const short = `${title} takes ${counted(needed, 'promotion point')}, and ${name} has ${points}.`;
    war.caution(points < needed ? [short] : [], [commander]);
    saveRank(war, commander, { rating, maySwap: true });
    announce(war, commander, `is promoted to ${title}`, 'promotion');
    return `Promote ${name}`;
  }),

  'rank.demote': action(fromRating, (war, { commander, from }) => {
    const { name, polity } = war.get(commander);
    const rating = rankAt(war, commander, from).rating - 1;
    if (rating < 0) refuse(`${name} holds the lowest rank`);
    announce(war, commander, `is demoted to ${rankName(war, polity, rating)}`);
    changeQualities(war, commander, { rating, maySwap: false });
    return `Demote ${name}`;
  }),

  'rank.chooseAura': action(who.extend({ aura: z.enum(AURA_IDS) }), (war, { commander, aura }) => {
    const { name } = war.get(commander);
    const rank = rankOf(war, commander);
    if (rank.aura === aura) refuse(`${name} already has that aura`, 'aura');
    const lacked = lackedFor(aura, rank);
    const cautions = lacked.length > 0 ? [`${AURAS[aura].name} needs ${listed(lacked)}.`] : [];
    if (rank.aura && !rank.maySwap) cautions.push(`${name} can change aura only on being promoted.`);
    war.caution(cautions, [commander]);
    saveRank(war, commander, { aura, maySwap: false });
    announce(war, commander, `takes the aura ${AURAS[aura].name}`);
    return `Give ${name} the aura ${AURAS[aura].name}`;
  }),

  'rank.pull': action(
    who.extend({ intimidate: bonusField, over: ratingField }),
    (war, { commander, intimidate, over }) => {
      requireScenes(war);
      const { name, polity } = war.get(commander);
      const edge = pullingRank(rankOf(war, commander).rating, over);
      const soldier = rankName(war, polity, over);
      const lost = whyLeadsNobody(war, commander);
      const cautions = lost ? [`${name} ${lost}.`] : [];
      if (edge === 0) cautions.push(`${name} does not outrank a ${soldier}, and gains no bonus.`);
      war.caution(cautions, [commander]);
      const bonus = nonZeroFigure(
        { label: 'Intimidate', amount: intimidate },
        { label: 'Difference in rating', amount: edge },
      );
      const roll = rollDice(war.dice, `${name}: Intimidate check to pull rank`, 1, 20, bonus);
      announce(war, commander, `pulls rank on a ${soldier}: Intimidate ${rollInWords(roll)}`);
      return { label: `${name} pulls rank`, value: roll };
    },
  ),

  /** Null goes back to the names in the campaign's table. */
  'rank.setNames': action(
    z.object({ polity: idOf('polity'), names: rankNamesSchema.shape.names.nullable() }),
    (war, { polity, names }) => {
      requireInWar(war, polity);
      const old = war.all('rankNames').find((each) => each.polity === polity);
      if (old) war.remove(old.id);
      if (names) war.add('rankNames', { polity, names });
      return `Rename the ranks of ${war.get(polity).name}`;
    },
  ),
};
