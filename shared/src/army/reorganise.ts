import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { nameField, whole } from '../campaign/fields';
import { type Id, idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import { counted, listed, plain } from '../figures/format';
import { isMarching } from '../realm/whereabouts';
import { divideResource, isCounted, joinResources, putInStores } from './gear';
import { formUp, menIn, sizeFor } from './head-count';
import { numberedNames } from './naming';
import type { Unit } from './records';
import { retireUnit } from './retire';
import { namesOf, subjectsOf, unitsField, unitToChange } from './selection';
import { sharesOf } from './shares';
import { maxHpOf, SIZE_TABLE, SIZES, type Size } from './sizes';
import type { ResourcePick } from './troops';
import { whyNotViable } from './viable';

const MAX_PARTS = 100;

/** Takes `count` units of a smaller size out of one, as many as it fills by default. The rest of its men form up. */
export const splitUnit = action(
  z.object({ unit: idOf('unit'), size: z.enum(SIZES), count: whole(1, MAX_PARTS).optional() }),
  (war, { unit: id, size, count }) => {
    const unit = haltedUnit(war, id);
    const sizes = partsOf(unit, size, count);
    war.caution([...new Set(sizes.flatMap((each) => whyNotViable({ ...unit, size: each }) ?? []))], subjectsOf([unit]));

    const men = sizes.map((each) => SIZE_TABLE[each].men);
    const names = [
      unit.name,
      ...numberedNames(
        war,
        sizes.slice(1).map(() => unit.name),
      ),
    ];
    const arrears = sharesOf(unit.arrears, men);
    const gear = unit.resources.map((pick) => (isCounted(pick) ? [pick] : divideResource(pick, men)));
    const parts = sizes.map((each, place) =>
      war.put<Unit>({
        ...unit,
        ...(place > 0 && { id: war.newId('unit'), commander: null, potionsDrunk: 0, livingOffTheLand: false }),
        name: names[place] ?? unit.name,
        size: each,
        hp: hpAtShare({ ...unit, size: each }, [unit]),
        resources: gear.flatMap((shares) => shares[place] ?? []),
        arrears: arrears[place] ?? 0,
        // Only paying arrears lifts the penalty, so a part that is owed nothing cannot keep it.
        unpaidWeeks: arrears[place] ? unit.unpaidWeeks : 0,
      }),
    );
    const ids = parts.map((part) => part.id);
    if (unit.polity) {
      const payOrder = war.get(unit.polity).payOrder.flatMap((each) => (each === id ? ids : each));
      war.patch(unit.polity, { payOrder });
    }
    war.chronicle('army', `${unit.name} (Size ${unit.size}) splits into ${sizesInWords(sizes)}.`, subjectsOf(parts));
    return { label: `Split ${unit.name}`, value: ids };
  },
);

/** The first unit takes in the others, and its record goes on. */
export const mergeUnits = action(z.object({ units: unitsField, name: nameField.optional() }), (war, input) => {
  const units = input.units.map((id) => haltedUnit(war, id));
  const [first, ...others] = units;
  if (!first || others.length === 0) refuse('Choose two units or more to merge');
  if (others.some(({ polity }) => polity !== first.polity)) refuse('Only units of one polity can merge');
  const size = mergedSize(units);
  war.caution(mergeCautions(first, units, size), subjectsOf(units));

  const resources = pooledResources(war, units);
  const each = (field: 'morale' | 'wins' | 'unpaidWeeks' | 'arrears' | 'potionsDrunk'): number[] =>
    units.map((unit) => unit[field]);
  const diseases = units.flatMap(({ disease }) => disease ?? []);
  for (const { id } of others) {
    retireUnit(war, id, 'disbanded');
    war.patch(id, { resources: [], arrears: 0, unpaidWeeks: 0, potionsDrunk: 0 });
  }
  const merged = war.patch(first.id, {
    name: input.name ?? first.name,
    size,
    hp: hpAtShare({ ...first, size }, units),
    resources,
    commander: units.find(({ commander }) => commander)?.commander ?? null,
    status: units.some(({ status }) => status === 'routed') ? 'routed' : first.status,
    morale: Math.min(...each('morale')),
    wins: Math.min(...each('wins')),
    unpaidWeeks: Math.max(...each('unpaidWeeks')),
    arrears: each('arrears').reduce((sum, owed) => sum + owed),
    potionsDrunk: each('potionsDrunk').reduce((sum, drunk) => sum + drunk),
    disease: diseases.sort((a, b) => Number(a.cured) - Number(b.cured) || b.penalty - a.penalty)[0] ?? null,
    fed: units.every(({ fed }) => fed),
    drained: units.some(({ drained }) => drained),
    fought: units.some(({ fought }) => fought),
    cutOff: units.some(({ cutOff }) => cutOff),
  });
  war.chronicle('army', `${namesOf(units)} merge as ${merged.name}, Size ${size}.`, subjectsOf(units));
  return { label: `Merge ${namesOf(units)}`, value: merged.id };
});

export function sizesInWords(sizes: readonly Size[]): string {
  const inWords = (size: Size): string => `${plain(sizes.filter((each) => each === size).length)} of Size ${size}`;
  return listed([...new Set(sizes)].map(inWords));
}

function haltedUnit(war: Draft, id: Id<'unit'>): Unit {
  const unit = unitToChange(war, id);
  return isMarching(war, id) ? refuse(`${unit.name} is on the march. Halt it, or wait until it arrives.`) : unit;
}

function partsOf(unit: Unit, size: Size, wanted?: number): Size[] {
  const men = menIn([unit]);
  const each = SIZE_TABLE[size].men;
  if (each >= men) refuse(`Choose a size smaller than ${unit.size}`, 'size');
  const most = Math.floor(men / each);
  const count = wanted ?? most;
  if (count > most) refuse(`${plain(men)} men fill ${counted(most, 'unit')} of Size ${size} at most`, 'count');
  if (count > MAX_PARTS) refuse(`Split off ${MAX_PARTS} units at a time at most`, 'count');
  const sizes = [...Array<Size>(count).fill(size), ...formUp(men - count * each).sizes];
  return sizes.sort((a, b) => SIZE_TABLE[b].men - SIZE_TABLE[a].men);
}

/** The hp of new troops as hurt as the men that they are made from. */
function hpAtShare(troops: { size: Size; hd: number }, from: readonly Unit[]): number {
  const max = maxHpOf(troops);
  const fit = from.reduce((sum, unit) => sum + menIn([unit]) * (maxHpOf(unit) > 0 ? unit.hp / maxHpOf(unit) : 1), 0);
  // The small addition keeps a share such as a third from rounding down twice.
  return Math.min(max, Math.max(1, Math.floor((max * fit) / menIn(from) + 1e-9)));
}

function mergedSize(units: readonly Unit[]): Size {
  const men = menIn(units);
  const size = sizeFor(men) ?? 'I';
  if (!units.some((unit) => unit.size === size)) return size;
  const next = SIZES.find((each) => SIZE_TABLE[each].men > men);
  if (!next) refuse('Size X is the largest that a unit can be');
  return refuse(`${plain(men)} men do not fill a larger size: Size ${next} takes ${plain(SIZE_TABLE[next].men)}`);
}

function mergeCautions(first: Unit, units: readonly Unit[], size: Size): string[] {
  const likeness = { hd: 'HD', ac: 'AC', move: 'move', alignment: 'alignment', abilities: 'abilities' } as const;
  const comparable = (value: unknown): unknown => (Array.isArray(value) ? new Set(value) : value);
  const differences = Object.entries(likeness).flatMap(([key, name]) => {
    const field = key as keyof typeof likeness;
    return units.every((unit) => deepEqual(comparable(unit[field]), comparable(first[field]))) ? [] : name;
  });
  const leftOver = menIn(units) - SIZE_TABLE[size].men;
  return [
    differences.length > 0 && `These are not like troops: all would take the ${listed(differences)} of ${first.name}.`,
    units.some(({ place }) => place !== first.place) && 'They are not all in one place.',
    leftOver > 0 && `Size ${size} leaves ${plain(leftOver)} men over, who would go home.`,
  ].filter((caution) => caution !== false);
}

/** What every unit has, the merged one keeps, and all their engines. What only some have goes to the stores. */
function pooledResources(war: Draft, units: readonly Unit[]): ResourcePick[] {
  const alike = (a: ResourcePick, b: ResourcePick): boolean =>
    a.key === b.key && a.value === b.value && a.tag === b.tag;
  let kept: ResourcePick[] = [];
  for (const unit of units) {
    for (const pick of unit.resources) {
      const shared = units.every(({ resources }) => resources.some((other) => alike(pick, other)));
      if (shared || isCounted(pick)) kept = joinResources(kept, pick);
      else putInStores(war, unit, pick);
    }
  }
  return kept;
}
