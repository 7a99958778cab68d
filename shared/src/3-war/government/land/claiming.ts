import { neighbours } from '../../../1-core/hexes/grid';
import { type Hex, hexName } from '../../../1-core/hexes/hex';
import { plain } from '../../../1-core/text/format';
import type { Id } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import type { Draft } from '../../campaign/draft';
import { inWordsOf } from '../../campaign/rule-set';
import type { War } from '../../campaign/war';
import { requireGround } from '../../map/chunks';
import { holderAt } from '../../map/ground';
import type { Place } from '../../realm/records';
import { check } from '../checks';
import type { Sheet } from '../sheet';
import { changeUnrest } from '../unrest';
import { hexesInWords } from './losing';
import { mappedPlot } from './plot';
import { joinedTo } from './territory';

export const FREE_CITY_DIE = 4;

export function isFreeCityIn(hexes: readonly Hex[], { polity, hex, buildings }: Place): boolean {
  return !polity && buildings.length > 0 && hex !== undefined && hexes.includes(hex);
}

export function takeFreeCity(war: Draft, polity: Id<'polity'>, { id, name }: Place): string {
  const { passed, sum } = check(war, polity, 'stability', `to win over ${name}`);
  war.patch(id, { polity });
  if (passed) return `${name} joins it in peace (${sum}).`;
  const unrest = war.dice.roll(1, FREE_CITY_DIE, `${war.get(polity).name}: Unrest in ${name}`);
  return `${name} joins it unwillingly (${sum}). ${changeUnrest(war, polity, unrest, `Taking in ${name}`)}`;
}

export function claimCautions(war: War, { name, government, territory }: Sheet, hexes: Hex[]): string[] {
  const ground = requireGround(war);
  const { polity } = government;
  for (const hex of hexes) {
    mappedPlot(war, hex, 'hexes');
    if (holderAt(ground, hex) === polity) refuse(`${name} already holds hex ${hexName(hex)}`, 'hexes');
  }
  // Hexes that are claimed together may lean on each other, and a first claim has nothing to touch.
  const first = territory.hexes.length === 0;
  const anchors = first
    ? hexes.slice(0, 1)
    : hexes.filter((hex) => neighbours(ground.grid, hex).some((next) => holderAt(ground, next) === polity));
  const wanted = new Set(hexes);
  const reached = new Set<Hex>();
  for (const anchor of anchors) {
    if (!reached.has(anchor))
      for (const hex of joinedTo(ground.grid, anchor, (next) => wanted.has(next))) reached.add(hex);
  }
  const apart = hexes.filter((hex) => !reached.has(hex));
  const taken = hexes.filter((hex) => holderAt(ground, hex));
  const counts = first ? territory.counts.claimed : 0;
  return [
    apart.length > 0 && `No land of ${name} is adjacent to ${hexesInWords(apart)}.`,
    taken.length > 0 && inWordsOf(war, `Another {polity} holds ${hexesInWords(taken)}.`),
    counts > 1 &&
      `The land of ${name} will be read from the map, in place of the ${plain(counts)} hexes that are typed as counts.`,
  ].filter((caution) => caution !== false);
}
