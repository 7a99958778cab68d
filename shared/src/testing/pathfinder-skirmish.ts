import { unpackFigure } from '../1-core/figures/packed-terms';
import type { EntryId } from '../1-core/values/entry-ids';
import type { Order } from '../2-rules/engine/state';
import { Skirmish } from './skirmish';

type Muster = NonNullable<ConstructorParameters<typeof Skirmish>[0]>;

export const WITH_ROUTS = { rules: { routChecks: 'full' } };

/** Unless told otherwise, each army has ACR 4, 22 hp, OM +4, DV 14 and Morale 0: a 15 deals 5 and a 2 misses. */
export function fight(muster: Muster = {}): Skirmish {
  return new Skirmish({ ruleSet: 'pathfinder', ...muster });
}

export function has(...abilities: string[]): { abilities: string[] } {
  return { abilities };
}

/** The first army's order to use a power. */
export function uses(key: EntryId, choice?: EntryId): Order {
  return { unit: 0, powers: [{ key, choice }] };
}

/** Each Morale check so far, as what was added to the d20 and its DC. */
export function checksOf(battle: Skirmish): number[][] {
  return battle.events('check').map(({ bonus, dc }) => [unpackFigure(bonus).value, unpackFigure(dc).value]);
}
