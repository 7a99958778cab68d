import { neighbours } from '../../../1-core/hexes/grid';
import type { Hex } from '../../../1-core/hexes/hex';
import { counted, listed, plain, signed } from '../../../1-core/text/format';
import type { Id } from '../../../1-core/values/ids';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { editGround, requireGround } from '../../map/chunks';
import { setHolder } from '../../map/ground';
import { placeAt } from '../../realm/spots';
import { check } from '../checks';
import type { Severance } from '../records';
import { requireSheet } from '../sheet';
import { ruleFigure } from '../tables';
import { turnOf } from '../turn-records';
import { hexesInWords, loseLand } from './losing';
import { heartlandOf, severancesOf, tidySeverances, turnsSince } from './splitting';

/** The record stays, since the land comes back if it is reached again. */
export function loseSevered(war: Draft, { id, polity, hexes }: Severance): string {
  const sheet = requireSheet(war, polity);
  const { settlements, words } = loseLand(war, sheet, { hexes });
  const towns = settlements.flatMap(({ hex }) => hex ?? []);
  war.patch(id, { hexes, towns, state: 'lost', turn: turnOf(war, polity).number });
  return `With no leader in the land that is cut off, ${sheet.name} loses ${words}.`;
}

export function loseLeaderless(war: Draft, polity: Id<'polity'>): string[] {
  return tidySeverances(war, polity).flatMap((each) => (each.state === 'leaderless' ? loseSevered(war, each) : []));
}

/** The hexes of lost land that touch the polity's own again. */
export function footholdsIn(war: War, { polity, state, hexes }: Severance): Hex[] {
  if (state !== 'lost') return [];
  const { grid } = requireGround(war);
  const heartland = heartlandOf(war, polity);
  return hexes.filter((hex) => neighbours(grid, hex).some((next) => heartland.has(next)));
}

function welcomeOf(war: War, severance: Severance): number {
  return Math.max(0, ruleFigure(war, 'reclaimBonus') - turnsSince(war, severance));
}

/** Takes back all the lost land that can be reached. A settlement that fails its check stays free, and bars the way. */
export function regainSevered(war: Draft, polity: Id<'polity'>): string[] {
  const { name } = war.get(polity);
  return tidySeverances(war, polity).flatMap((severance) => {
    const reached = new Set(footholdsIn(war, severance));
    if (reached.size === 0) return [];
    const { grid } = requireGround(war);
    const regained: Hex[] = [];
    const answers: string[] = [];
    const returning: Id<'place'>[] = [];
    for (const hex of reached) {
      const town = severance.towns.includes(hex) ? placeAt(war, hex) : undefined;
      if (town && !town.polity) {
        const { passed, sum } = check(war, polity, 'stability', `to reclaim ${town.name}`, welcomeOf(war, severance));
        answers.push(`${town.name} ${passed ? 'returns' : 'stays a Free City'} (${sum}).`);
        if (!passed) continue;
        returning.push(town.id);
      }
      regained.push(hex);
      for (const next of neighbours(grid, hex)) if (severance.hexes.includes(next)) reached.add(next);
    }
    for (const place of returning) war.patch(place, { polity });
    editGround(war, (ground) => {
      for (const hex of regained) setHolder(ground, hex, polity);
    });
    const beyond = severance.hexes.filter((hex) => !reached.has(hex));
    if (beyond.length > 0) war.patch(severance.id, { hexes: beyond });
    else war.remove(severance.id);
    return [...(regained.length > 0 ? [`${name} regains ${hexesInWords(regained)}.`] : []), ...answers];
  });
}

/** Such as "3 hexes, with Ford". */
export function severedLand(war: War, { polity, hexes, towns }: Severance): string {
  const names = hexes.flatMap((hex) => {
    const place = placeAt(war, hex);
    return place && (place.polity === polity || towns.includes(hex)) ? place.name : [];
  });
  return `${counted(hexes.length, 'hex', 'hexes')}${names.length > 0 ? `, with ${listed(names)}` : ''}`;
}

/** What follows from it. */
export function severedFate(war: War, severance: Severance): string {
  const { state, hexes, towns } = severance;
  if (state === 'leaderless')
    return 'No land joins it to the capital. Unless a leader is there, it is lost at the next Upkeep.';
  if (state === 'led')
    return `A leader holds it. Checks about it count Unrest as ${plain(1 + turnsSince(war, severance))} higher, and 1 more each turn, until it is joined to the capital again.`;
  const how =
    footholdsIn(war, severance).length > 0
      ? 'It was lost, and can now be taken back.'
      : 'It is lost, and comes back when a claim reaches it.';
  return towns.some((hex) => hexes.includes(hex))
    ? `${how} Each settlement takes a Stability check at ${signed(welcomeOf(war, severance))}.`
    : how;
}

/** One sentence or two for each stretch of land that the polity still holds. */
export function severanceWarnings(war: War, polity: Id<'polity'>): string[] {
  return severancesOf(war, polity)
    .filter(({ state }) => state !== 'lost')
    .map((each) => `Land is cut off: ${severedLand(war, each)}. ${severedFate(war, each)}`);
}
