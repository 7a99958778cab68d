import { z } from 'zod';
import { bp, counted, plain } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import { whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { totalOf } from '../../1-core/values/totals';
import type { Size } from '../../2-rules/model/sizes';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { sizeField } from '../../2-rules/rule-sets/schemas';
import { formUp, menIn, sizesInWords } from '../../2-rules/troops/head-count';
import { SIZE_TABLE, stepSize } from '../../2-rules/troops/sizes';
import { whyNotViable } from '../../2-rules/troops/viable';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import { isForaging } from '../forces/foraging';
import { bequeathOrders } from '../forces/heirs';
import { labelOf } from '../forces/labels';
import { payOrderOf } from '../forces/pay-order';
import { replaceInPlans } from '../forces/plans';
import { haltedUnit, subjectsOf } from '../forces/selection';
import { moraleAfter } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import { quarteringCautions } from '../realm/reserves';
import { divideResource, forAllItsMen, heldBy, isCounted, takenFrom } from './gear';
import { numberedNames } from './naming';
import { divideRuling } from './rulings';
import { sharesForAll, sharesOf } from './shares';
import { hpAtShare, spentCautions, woundCautions } from './wounds';

const MAX_PARTS = 100;

/**
 * By head count, it takes `count` units of a smaller size out of one, as many as it fills by default, and the rest of
 * its men form up. By pairs, it makes two of the next size down.
 */
export const splitUnit = action(
  z.object({ unit: idOf('unit'), size: sizeField.optional(), count: whole(1, MAX_PARTS).optional() }),
  (war, { unit: id, size, count }) => {
    const unit = haltedUnit(war, id);
    const below = stepSize(unit.size, -1) ?? refuse(`${SIZE_TABLE[unit.size].label} is the smallest size`, 'size');
    const sizes =
      ruleSetOf(war).reorganising.by === 'pairs'
        ? pairOf(war, below, size, count)
        : sizesOfParts(unit, size ?? below, count);
    const parts = partsOf(war, unit, sizes);
    const cautions = splitCautions(war, unit, parts);

    const ids = parts.map((part) => war.put(part).id);
    war.caution([...cautions, ...quarteringCautions(war, parts)], subjectsOf([unit]));
    takePlaceOf(war, unit, ids);
    war.chronicle(
      'army',
      `${unit.name} (${SIZE_TABLE[unit.size].label}) splits into ${sizesInWords(sizes)}.`,
      subjectsOf(parts),
    );
    return { label: `Split ${labelOf(war, unit)}`, value: ids };
  },
);

function pairOf(war: Draft, below: Size, size: Size = below, count = 2): Size[] {
  if (size !== below || count !== 2) refuse(inWordsOf(war, `It splits into two {units} of Size ${below}`), 'size');
  return [below, below];
}

function sizesOfParts(unit: Unit, size: Size, wanted?: number): Size[] {
  const men = menIn([unit]);
  const each = SIZE_TABLE[size].men;
  if (each >= men || ruleSetFor({ size }) !== ruleSetFor(unit))
    refuse(`Choose a size smaller than ${unit.size}`, 'size');
  const { words } = ruleSetFor(unit);
  const most = Math.floor(men / each);
  const count = wanted ?? most;
  if (count > most) refuse(`${plain(men)} men fill ${counted(most, words.unit)} of Size ${size} at most`, 'count');
  if (count > MAX_PARTS) refuse(`Split off ${MAX_PARTS} ${words.units} at a time at most`, 'count');
  const sizes = [...Array<Size>(count).fill(size), ...formUp(ruleSetFor(unit), men - count * each).sizes];
  return sizes.sort((a, b) => SIZE_TABLE[b].men - SIZE_TABLE[a].men);
}

/** What can be counted is shared by head count, or stays with the first part. Every part has all the rest. */
function partsOf(war: Draft, unit: Unit, sizes: readonly Size[]): Unit[] {
  const { by, splitCost } = ruleSetOf(war).reorganising;
  const men = sizes.map((size) => SIZE_TABLE[size].men);
  const names = [unit.name, ...numberedNames(war, Array<string>(sizes.length - 1).fill(unit.name))];
  // Only paying arrears lifts unpaid weeks, so a part that keeps them must be owed something.
  const arrears = (unit.unpaidWeeks > 0 ? sharesForAll : sharesOf)(unit.arrears, men);
  const gear = unit.resources.map((pick) => (isCounted(pick) ? [pick] : divideResource(takenFrom(unit, pick), men)));
  const rulings = unit.rulings.map((ruling) => divideRuling(ruling, men));
  return sizes.map((size, place) =>
    defined({
      ...unit,
      ...(place > 0 && {
        id: war.newId('unit'),
        commander: null,
        potionsDrunk: 0,
        livingOffTheLand: false,
        tacticsOwed: undefined,
      }),
      morale: moraleAfter(unit, splitCost),
      name: names[place] ?? unit.name,
      size,
      hp: hpAtShare({ ...unit, size }, [unit]),
      resources: gear
        .flatMap((shares) => shares[place] ?? [])
        .map((pick) => (by === 'pairs' ? forAllItsMen(pick) : heldBy({ size }, pick))),
      rulings: rulings.flatMap((shares) => shares[place] ?? []),
      arrears: arrears[place] ?? 0,
    }),
  );
}

function splitCautions(war: Draft, unit: Unit, parts: readonly Unit[]): string[] {
  const owed = totalOf(parts.map(({ arrears }) => arrears));
  const cautions = [
    ...parts.flatMap((part) => [whyNotViable(part), ...woundCautions(part, [unit])]),
    ...(ruleSetOf(war).reorganising.splitCost > 0 ? spentCautions(war, parts) : []),
    owed > unit.arrears &&
      `Each part keeps the ${counted(unit.unpaidWeeks, 'unpaid week')} and is owed at least 1 BP, so the arrears would rise from ${bp(unit.arrears)} to ${bp(owed)}.`,
    isForaging(war, unit) && 'Only the part that keeps the commander would go on living off the land.',
  ];
  return [...new Set(cautions.filter((caution) => typeof caution === 'string'))];
}

/** The parts stand where the whole stood in the pay order and in each planned battle, and on land that is as bare. */
function takePlaceOf(war: Draft, { id, polity }: Unit, parts: readonly Id<'unit'>[]): void {
  if (polity) {
    const others = payOrderOf(war, war.get(polity)).filter((unit) => !parts.includes(unit.id, 1));
    war.patch(polity, { payOrder: others.flatMap((unit) => (unit.id === id ? parts : unit.id)) });
  }
  replaceInPlans(war, [id], parts);
  bequeathOrders(war, id, parts);
  const forage = war.all('forage').find(({ unit }) => unit === id);
  if (forage) for (const unit of parts.slice(1)) war.add('forage', { unit, weeksLeft: forage.weeksLeft });
}
