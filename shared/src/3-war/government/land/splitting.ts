import type { Hex } from '../../../1-core/hexes/hex';
import { counted } from '../../../1-core/text/format';
import type { Id } from '../../../1-core/values/ids';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { unitLedBy } from '../../forces/duty';
import { groundOf } from '../../map/chunks';
import { holderAt } from '../../map/ground';
import { hexOf } from '../../realm/whereabouts';
import { councilOf } from '../leaders';
import { type Government, governmentOf, type Severance } from '../records';
import { holdingsOf } from '../settlements/holdings';
import { turnOf } from '../turn-records';
import { joinedTo } from './territory';

/** The hexes that a chain of a polity's own joins to its capital. `also` are taken to be its own too. */
export function heartlandOf(war: War, polity: Id<'polity'>, also: readonly Hex[] = []): Set<Hex> {
  const ground = groundOf(war);
  const seat = holdingsOf(war, polity).capital?.hex;
  if (!ground || seat === undefined || holderAt(ground, seat) !== polity) return new Set();
  return joinedTo(ground.grid, seat, (hex) => holderAt(ground, hex) === polity || also.includes(hex));
}

/** Borders change in many ways, so each is read against the map: without what has been joined again, or has gone to another. */
export function severancesOf(war: War, polity: Id<'polity'>): Severance[] {
  const stored = war.all('severance').filter((each) => each.polity === polity);
  const ground = stored.length > 0 && groundOf(war);
  if (!ground) return [];
  const heartland = heartlandOf(war, polity);
  return stored.flatMap((severance) => {
    const holder = severance.state === 'lost' ? null : polity;
    const hexes = severance.hexes.filter((hex) => (holderAt(ground, hex) ?? null) === holder && !heartland.has(hex));
    return hexes.length > 0 ? { ...severance, hexes } : [];
  });
}

/** Stores what `severancesOf` reads, so that land which has been joined again is not taken for cut off later. */
export function tidySeverances(war: Draft, polity: Id<'polity'>): Severance[] {
  const current = severancesOf(war, polity);
  for (const { id, hexes } of war.all('severance').filter((each) => each.polity === polity)) {
    const left = current.find((each) => each.id === id);
    if (!left) war.remove(id);
    else if (left.hexes.length < hexes.length) war.patch(id, { hexes: left.hexes });
  }
  return current;
}

export function turnsSince(war: War, { polity, turn }: Severance): number {
  return turnOf(war, polity).number - turn;
}

/** How much higher Unrest counts in a check about a hex. */
export function unrestFromSeverance(war: War, polity: Id<'polity'>, hex: Hex | undefined): number {
  const severance =
    hex && severancesOf(war, polity).find(({ state, hexes }) => state !== 'lost' && hexes.includes(hex));
  return severance ? 1 + turnsSince(war, severance) : 0;
}

/** For just after a polity has lost hexes. Land that never touched the rest, such as a far conquest, is not cut off. */
export function noteSplit(war: Draft, polity: Id<'polity'> | null, lost: readonly Hex[]): Severance | undefined {
  const government = governmentOf(war, polity);
  if (!polity || !government) return undefined;
  const heartland = heartlandOf(war, polity);
  const hexes = [...heartlandOf(war, polity, lost)].filter((hex) => !heartland.has(hex) && !lost.includes(hex));
  if (hexes.length === 0) return undefined;
  for (const old of war.all('severance'))
    if (old.polity === polity) war.patch(old.id, { hexes: old.hexes.filter((hex) => !hexes.includes(hex)) });
  tidySeverances(war, polity);
  const state = hasLeaderIn(war, government, hexes) ? 'led' : 'leaderless';
  return war.add('severance', { polity, hexes, state, turn: turnOf(war, polity).number, towns: [] });
}

/** The map shows only the leaders who command a unit. The GM speaks for the rest. */
function hasLeaderIn(war: War, government: Government, hexes: readonly Hex[]): boolean {
  return Object.values(councilOf(war, government)).some(({ leader }) => {
    const unit = leader?.commander && unitLedBy(war, leader.commander.id);
    const hex = unit && hexOf(war, unit);
    return hex ? hexes.includes(hex) : false;
  });
}

/** Empty if there was no split. */
export function splitInWords(severance: Severance | undefined): string {
  if (!severance) return '';
  const fate =
    severance.state === 'led'
      ? 'A leader is there, and holds that land.'
      : 'Unless a leader is there, that land is lost at the next Upkeep.';
  return `That cuts ${counted(severance.hexes.length, 'hex', 'hexes')} off from the capital. ${fate}`;
}
