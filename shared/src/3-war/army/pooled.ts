import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import { refuse } from '../../1-core/values/result';
import { totalOf } from '../../1-core/values/totals';
import { natureOf } from '../../2-rules/catalogue/nature';
import type { Size } from '../../2-rules/model/sizes';
import type { ResourcePick } from '../../2-rules/model/troops';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { REVEALS, type Unit, unitSchema } from '../forces/unit-records';
import { forAllItsMen, heldBy, isCounted, joinResources, takenFrom } from './gear';
import { poolRulings } from './rulings';
import { hpAtShare } from './wounds';

/** Units that merge. The first takes in the others. */
export type Merging = readonly [Unit, ...Unit[]];

const SUMS = { arrears: 'arrears', potionsDrunk: 'potions to pay for', rulings: 'rulings' } as const;

/** One unit made of several. It names every field, so a new one does not compile until it is given a rule here. */
export function pooledUnit(units: Merging, size: Size, name: string, led: Unit): Unit {
  const [first] = units;
  const { by, mergedMorale } = ruleSetFor(first).reorganising;
  const each = <Field extends keyof Unit>(field: Field): Unit[Field][] => units.map((unit) => unit[field]);
  const allKnow = (id: EntryId): boolean =>
    units.every((unit) => natureOf(unit).tactics.some((tactic) => tactic.id === id));
  const diseases = each('disease').filter((disease) => disease !== null);
  const pooled = {
    id: first.id,
    name,
    size,
    polity: first.polity,
    place: first.place,
    hex: first.hex,
    hd: first.hd,
    ac: first.ac,
    move: first.move,
    cr: first.cr,
    hitDie: first.hitDie,
    feet: first.feet,
    asPrinted: first.asPrinted && defined({ ...first.asPrinted, tactics: first.asPrinted.tactics?.filter(allKnow) }),
    tactics: first.tactics?.filter(allKnow),
    tacticsOwed: Math.min(...units.map(({ tacticsOwed = 0 }) => tacticsOwed)) || undefined,
    alignment: first.alignment,
    creature: first.creature,
    abilities: first.abilities,
    ownText: first.ownText,
    commander: led.commander,
    leaderless: units.every(({ leaderless }) => leaderless) ? first.leaderless : undefined,
    quartered: units.every(({ quartered }) => quartered) ? first.quartered : undefined,
    livingOffTheLand: led.livingOffTheLand,
    hp: hpAtShare({ ...first, size }, units),
    resources: pooledResources(units, name).map((pick) =>
      by === 'pairs' ? forAllItsMen(pick) : heldBy({ size }, pick),
    ),
    rulings: poolRulings(units).map(({ ruling }) => ruling),
    arrears: totalOf(each('arrears')),
    potionsDrunk: totalOf(each('potionsDrunk')),
    status: each('status').includes('routed') ? 'routed' : first.status,
    morale: mergedMorale(each('morale')),
    wins: Math.min(...each('wins')),
    unpaidWeeks: Math.max(...each('unpaidWeeks')),
    disease: diseases.sort((a, b) => Number(a.cured) - Number(b.cured) || b.penalty - a.penalty)[0] ?? null,
    fed: !each('fed').includes(false),
    drained: each('drained').includes(true),
    fought: each('fought').includes(true),
    cutOff: each('cutOff').includes(true),
    supplied: units.every(({ supplied }) => supplied) ? first.supplied : undefined,
    besieged: each('besieged').sort((a, b) => (b?.hunger ?? 0) - (a?.hunger ?? 0))[0],
    // The least known, so that a merger gives no hidden unit away.
    revealed: REVEALS.find((reveal) => each('revealed').includes(reveal)) ?? first.revealed,
    hidden: each('hidden').find(Boolean),
    scouting: units.every(({ scouting }) => scouting) ? first.scouting : undefined,
    mergedInto: undefined,
  } satisfies Record<keyof Unit, unknown>;
  refuseExcess(pooled);
  return defined(pooled);
}

/** Whether a merged unit keeps this gear: what they all have, and every engine. */
export function isKeptInMerger(units: Merging, pick: ResourcePick): boolean {
  const isAlike = ({ key, value, tag }: ResourcePick): boolean =>
    key === pick.key && value === pick.value && tag === pick.tag;
  return isCounted(pick) || units.every(({ resources }) => resources.some(isAlike));
}

function pooledResources(units: Merging, name: string): ResourcePick[] {
  return units
    .flatMap((unit) =>
      unit.resources.filter((pick) => isKeptInMerger(units, pick)).map((pick) => takenFrom(unit, pick)),
    )
    .reduce<ResourcePick[]>((resources, pick) => joinResources({ name, resources }, pick), []);
}

function refuseExcess(unit: Unit): void {
  for (const field of Object.keys(SUMS) as (keyof typeof SUMS)[]) {
    const [issue] = unitSchema.shape[field].safeParse(unit[field]).error?.issues ?? [];
    if (issue)
      refuse(
        `Together, the ${SUMS[field]} of ${unit.name} would pass what one ${ruleSetFor(unit).words.unit} can have`,
      );
  }
}
