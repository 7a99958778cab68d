import { z } from 'zod';
import { bp, counted, plain } from '../../1-core/text/format';
import { whole } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { shortened } from '../battle/naming';
import { planProposed } from '../battle/planning';
import { type Clash, proposalFor } from '../battle/proposal';
import { action, type Done } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { withdraw } from '../conquest/retreat';
import { mapRulesOf } from '../map/map-rules';
import { builtDefense, DEFENSE_PART_NAMES, wearOf } from '../realm/buildings';
import { type Place, wearSchema } from '../realm/records';
import { isBesieged, MOST_STORES, type Siege, siegeAt } from '../realm/sieges';
import { post } from '../treasury/post';
import { assaultOn, sortieFrom, whyBusy, whyNoBattle } from './battles';
import { endSiege } from './follow';
import { besiegersOf, tellBothSides } from './parties';
import { rulingForStores, storesFigure } from './stores';
import { acceptSurrender, refuseSurrender } from './surrender';
import { mend, setWear, totalWear } from './walls';

const oneSiege = z.object({ siege: idOf('siege') });

/** They are named for the place, since `siege.*` works the engines of a scene. A meeting lays a siege. */
export const siegeActions = {
  'place.assault': action(oneSiege, (war, { siege }) => planFor(war, war.get(siege), assaultOn, 'Assault on')),
  'place.sortie': action(oneSiege, (war, { siege }) => planFor(war, war.get(siege), sortieFrom, 'Sortie from')),
  'place.acceptSurrender': acceptSurrender,
  'place.refuseSurrender': refuseSurrender,

  'place.liftSiege': action(oneSiege, (war, input) => {
    const siege = war.get(input.siege);
    const { name } = war.get(siege.place);
    const why = whyBusy(war, siege);
    if (why) refuse(why);
    const besiegers = besiegersOf(war, siege);
    tellBothSides(war, siege, `The siege of ${name} is lifted.`);
    endSiege(war, siege);
    withdraw(war, besiegers, siege.place);
    return `Lift the siege of ${name}`;
  }),

  /** The GM's word on a place's wear, and on its stores while it is besieged. */
  'place.overrule': action(
    z.object({ place: idOf('place'), stores: whole(0, MOST_STORES).optional(), wear: wearSchema.optional() }),
    (war, { place: id, stores, wear }) => {
      const place = war.get(id);
      const changes = [
        ...(stores === undefined ? [] : ruleOnStores(war, place, stores)),
        ...(wear ? ruleOnWear(war, place, wear) : []),
      ];
      if (changes.length === 0) refuse('Nothing has been changed');
      war.chronicle('ruling', `${place.name}: ${changes.join('; ')}.`, [place.polity]);
      return `Rule on ${place.name}`;
    },
  ),

  /** Without `points`, all of the wear. */
  'place.repair': action(z.object({ place: idOf('place'), points: whole(1, 9999).optional() }), (war, input) => {
    const place = war.get(input.place);
    const why = whyNoRepair(war, place);
    if (why) refuse(why);
    const payer = place.polity as Id<'polity'>;
    const worn = totalWear(wearOf(war, place));
    const { points = worn } = input;
    if (points > worn) refuse(`${place.name} has lost only ${counted(worn, 'point')} of Defense`, 'points');
    const cost = points * mapRulesOf(war).repairPrice;
    if (cost > 0) post(war, payer, [{ category: 'building', label: `Repairs at ${place.name}`, amount: -cost }]);
    mend(war, place.id, points);
    const works = `${counted(points, 'point')} of Defense at ${place.name}`;
    war.chronicle('realm', `${war.get(payer).name} repairs ${works} for ${bp(cost)}.`, [payer]);
    return `Repair ${place.name}`;
  }),
};

export function whyNoRepair(war: War, place: Place): string | null {
  if (totalWear(wearOf(war, place)) === 0) return `${place.name} needs no repair.`;
  if (isBesieged(war, place.id)) return `${place.name} cannot be repaired until the siege is over.`;
  return place.polity ? null : inWordsOf(war, `No {polity} holds ${place.name} to pay for it.`);
}

function planFor(
  war: Draft,
  siege: Siege,
  clashOf: (war: War, siege: Siege) => Clash,
  title: string,
): Done<Id<'battle'>> {
  const clash = clashOf(war, siege);
  const why = whyNoBattle(war, siege, clash);
  if (why) refuse(why);
  const name = shortened(`${title} ${war.get(siege.place).name}`);
  return planProposed(war, { ...proposalFor(war, siege.place, clash), name });
}

function ruleOnStores(war: Draft, place: Place, weeks: number): string[] {
  const siege = siegeAt(war, place.id) ?? refuse(`${place.name} is not under siege`, 'stores');
  const was = storesFigure(war, siege).value;
  if (weeks === was) return [];
  war.patch(siege.id, { ruled: rulingForStores(war, siege, weeks) });
  return [`its stores go from ${plain(was)} to ${counted(weeks, 'week')}`];
}

function ruleOnWear(war: Draft, place: Place, wear: z.output<typeof wearSchema>): string[] {
  const [built, was] = [builtDefense(war, place), wearOf(war, place)];
  const changed = wearSchema.keyof().options.filter((part) => wear[part] !== was[part]);
  for (const part of changed) {
    if (wear[part] > built[part]) refuse(`${place.name} has only ${plain(built[part])} to lose`, `wear.${part}`);
  }
  setWear(war, place.id, wear);
  return changed.map((part) => `its wear (${DEFENSE_PART_NAMES[part]}) goes from ${was[part]} to ${wear[part]}`);
}
