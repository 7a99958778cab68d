import { deepEqual } from 'fast-equals';
import { entryName } from '../../2-rules/catalogue/names';
import type { War } from '../campaign/war';
import { labelOf } from '../forces/labels';
import { SIDES } from './naming';
import type { PlannedBattle, PlannedUnit } from './records';

/** One thing that a plan holds, which the GM can change apart from the rest. */
interface Part {
  /** For the middle of a sentence. */
  label: string;
  value: unknown;
  /** It comes and goes with its unit, and so is spoken of only when it changes. */
  detail?: true;
}

/** The value of each of a plan's parts at one moment. */
type PlanSnapshot = Record<string, unknown>;

export function snapshotOf(war: War, battle: PlannedBattle): PlanSnapshot {
  return Object.fromEntries([...partsOf(war, battle)].map(([key, { value }]) => [key, value]));
}

/** What differs between two versions of a plan, each in a few words. */
export function changedParts(war: War, before: PlannedBattle, after: PlannedBattle): string[] {
  return changesBetween(war, before, after).map(({ label }) => label);
}

/** A sentence for each change made to a plan since its snapshot that `after` would not keep. */
export function undoneSince(war: War, snapshot: PlanSnapshot, now: PlannedBattle, after: PlannedBattle): string[] {
  return changesBetween(war, now, after)
    .filter(({ key, from }) => !deepEqual(snapshot[key], from?.value))
    .map(({ label, from, to }) => {
      if (!from) return `This puts back ${label}, which you have since taken out of the plan.`;
      if (!to) return `This takes out ${label}, which you have since added to the plan.`;
      return `This undoes your later change to ${label}.`;
    });
}

interface PartChange {
  key: string;
  label: string;
  from?: Part;
  to?: Part;
}

function changesBetween(war: War, before: PlannedBattle, after: PlannedBattle): PartChange[] {
  const [was, is] = [partsOf(war, before), partsOf(war, after)];
  return [...new Map([...is, ...was])].flatMap(([key, { label, detail }]) => {
    const [from, to] = [was.get(key), is.get(key)];
    return deepEqual(from?.value, to?.value) || (detail && !(from && to)) ? [] : [{ key, label, from, to }];
  });
}

function partsOf(war: War, { conditions, sides }: PlannedBattle): Map<string, Part> {
  const parts = new Map<string, Part>();
  // As it would be stored, where a field that is undefined is no field at all.
  const put = (key: string, label: string, value: unknown, detail?: true): void =>
    void parts.set(key, { label, value: JSON.parse(JSON.stringify(value)), detail });
  for (const condition of conditions) put(`condition ${condition}`, entryName(condition), true);
  for (const side of SIDES) {
    const { name, defense, conditions: own, members } = sides[side];
    put(`defense ${side}`, `the Defense of ${name}`, defense);
    for (const condition of own) put(`condition ${side} ${condition}`, `${entryName(condition)} for ${name}`, true);
    for (const { orders = {}, reserve = false, ...member } of members) {
      const [key, label] = identityOf(war, member, side);
      put(key, label, { ...member, side });
      put(`orders ${key}`, `the orders of ${label}`, { ...orders, reserve }, true);
    }
  }
  return parts;
}

function identityOf(war: War, member: PlannedUnit, side: number): [key: string, label: string] {
  if ('unit' in member) return [member.unit, labelOf(war, war.get(member.unit))];
  return [`throwaway ${side} ${member.name}`, member.name];
}
