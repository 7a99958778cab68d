import { defined } from '@warledger/shared/1-core/values/defined';
import type { Order, Setup } from '@warledger/shared/2-rules/engine/state';
import type { UnitSummary } from '@warledger/shared/2-rules/engine/view';
import { ruleSetFor } from '@warledger/shared/2-rules/rule-sets/rule-sets';
import type { TypedDie } from './DieBox';

/** Who held each number when something was entered. Undoing an arrival frees its number for another unit. */
type Identities = Record<number, string | undefined>;

/** Only the parts that the GM has changed, so that an Undo of the rest is not undone. Null clears a part. */
export interface EnteredOrder {
  unit: number;
  parts: { [Part in keyof Order]?: Order[Part] | null };
  identities: Identities;
}

/** A roll that has a box on the screen. */
export interface BoxedRoll {
  key: string;
  unit: number;
  target: number;
}

export interface EnteredDie extends TypedDie {
  target: number;
  identities: Identities;
}

function identityOf({ units }: Setup, index: number): string | undefined {
  const unit = units[index];
  return (
    unit &&
    JSON.stringify([
      unit.side,
      unit.ref,
      unit.name,
      unit.size,
      ruleSetFor(unit).troops.fields.map(({ key }) => unit[key]),
    ])
  );
}

function identitiesOf(setup: Setup, units: readonly (number | null | undefined)[]): Identities {
  return Object.fromEntries(
    units.flatMap((unit) => (typeof unit === 'number' ? [[unit, identityOf(setup, unit)]] : [])),
  );
}

function isSame(setup: Setup, identities: Identities, unit: number): boolean {
  return identities[unit] !== undefined && identities[unit] === identityOf(setup, unit);
}

/** A target or a friend whose number has passed to another unit gets one that nobody has, and so the order lapses. */
function partsOf(setup: Setup, { unit, parts, identities }: EnteredOrder): EnteredOrder['parts'] | null {
  if (!isSame(setup, identities, unit)) return null;
  const meant = (other: number): number => (isSame(setup, identities, other) ? other : setup.units.length);
  const { target, powers } = parts;
  return {
    ...parts,
    ...(typeof target === 'number' && { target: meant(target) }),
    ...(powers && { powers: powers.map((use) => (use.ally === undefined ? use : { ...use, ally: meant(use.ally) })) }),
  };
}

/** Each change replaces the parts that it has; one that it leaves undefined is cleared. */
export function withChanges(setup: Setup, entered: readonly EnteredOrder[], changes: readonly Order[]): EnteredOrder[] {
  const byUnit = new Map(entered.map((each) => [each.unit, each]));
  for (const { unit, ...change } of changes) {
    const earlier = byUnit.get(unit);
    const parts: EnteredOrder['parts'] = {
      ...(earlier && partsOf(setup, earlier)),
      ...Object.fromEntries(Object.entries(change).map(([part, value]) => [part, value ?? null])),
    };
    const named = [unit, parts.target, ...(parts.powers ?? []).map(({ ally }) => ally)];
    byUnit.set(unit, { unit, parts, identities: identitiesOf(setup, named) });
  }
  return [...byUnit.values()];
}

/** The whole order of each unit that the GM has changed. */
export function ordersFrom(setup: Setup, standing: readonly Order[], entered: readonly EnteredOrder[]): Order[] {
  return entered.flatMap((each) => {
    const parts = partsOf(setup, each);
    if (!parts) return [];
    const changed = Object.fromEntries(Object.entries(parts).map(([part, value]) => [part, value ?? undefined]));
    return defined({ ...standing.find(({ unit }) => unit === each.unit), ...changed, unit: each.unit });
  });
}

export function dieFor(setup: Setup, { unit, target }: BoxedRoll, die: TypedDie): EnteredDie {
  return { ...die, target, identities: identitiesOf(setup, [unit, target]) };
}

/**
 * Whether a die still counts. It is `foreign` if it was typed for another unit with this number, and has `lapsed` if
 * the enemy that it was rolled against has gone. A GM who merely picks another target keeps it.
 */
export function validityOf(
  setup: Setup,
  units: readonly Pick<UnitSummary, 'status'>[],
  { unit }: BoxedRoll,
  { target, identities }: EnteredDie,
): 'good' | 'lapsed' | 'foreign' {
  if (!isSame(setup, identities, unit)) return 'foreign';
  return isSame(setup, identities, target) && units[target]?.status === 'standing' ? 'good' : 'lapsed';
}
