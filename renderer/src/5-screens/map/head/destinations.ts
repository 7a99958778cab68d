import { isOnGrid } from '@warledger/shared/1-core/hexes/grid';
import { type Hex, hexIn, hexName, readHex } from '@warledger/shared/1-core/hexes/hex';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { requireMap } from '@warledger/shared/3-war/map/records';
import { placeAt } from '@warledger/shared/3-war/realm/spots';
import { hexOf } from '@warledger/shared/3-war/realm/whereabouts';
import { say } from '../../../3-session/mirror/words';
import { landInWords } from '../describe';

interface Destination {
  /** As the last part of an address on the Map screen. */
  key: string;
  name: string;
  /** Undefined for a hex. */
  polity?: Id<'polity'> | null;
  where: string;
}

const MOST_FOUND = 8;

/** A hex first, then names that begin with what was typed, then names that hold it. */
export function destinationsFor(war: War, typed: string): Destination[] {
  const sought = typed.trim().toLowerCase();
  if (!sought) return [];
  const where = (hex: Hex | null | undefined): string => (hex ? hexName(hex) : 'Not on the map');
  const named: Destination[] = [
    ...war.all('place').map(({ id, name, polity, hex }) => ({ key: id, name, polity, where: where(hex) })),
    ...war
      .all('unit')
      .filter(isUnderArms)
      .map((unit) => ({ key: unit.id, name: labelOf(war, unit), polity: unit.polity, where: where(hexOf(war, unit)) })),
  ].filter(({ name }) => name.toLowerCase().includes(sought));
  const begins = ({ name }: Destination): number => Number(name.toLowerCase().startsWith(sought));
  const hex = hexTyped(typed);
  const numbered = hex && isOnGrid(requireMap(war).grid, hex) ? [destinationAt(war, hex)] : [];
  return [...numbered, ...named.sort((a, b) => begins(b) - begins(a))].slice(0, MOST_FOUND);
}

export function whyNoDestination(war: War, typed: string): string {
  const { columns, rows } = requireMap(war).grid;
  const range = `Hexes run from 0101 to ${hexName(hexIn(columns, rows))}.`;
  return hexTyped(typed) ? `The map has no such hex. ${range}` : say(`No place or {unit} has that name. ${range}`);
}

function hexTyped(typed: string): Hex | null {
  return readHex(typed.replace(/^\s*hex/i, ''));
}

function destinationAt(war: War, hex: Hex): Destination {
  return { key: hexName(hex), name: `Hex ${hexName(hex)}`, where: placeAt(war, hex)?.name ?? landInWords(war, hex) };
}
