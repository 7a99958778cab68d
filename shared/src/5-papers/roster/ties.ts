import { distance } from 'fastest-levenshtein';
import type { z } from 'zod';
import { isOnGrid } from '../../1-core/hexes/grid';
import { readHex } from '../../1-core/hexes/hex';
import { nameKey, sameName } from '../../1-core/text/names';
import { fold, nearName } from '../../1-core/text/near-name';
import type { Id } from '../../1-core/values/ids';
import type { War } from '../../3-war/campaign/war';
import { mapOf } from '../../3-war/map/records';
import { politiesOf } from '../../3-war/polity/standing';
import type { tiesSchema } from '../../3-war/statecraft/import-units';
import { TIE_COLUMNS, type TieColumn } from './columns';
import type { RowReading, Ties } from './row';

export const CREATE = 'create';

const SHORTEST_WITH_A_SLIP = 5;

/** The same thing as an earlier name in the roster, by that mention's key. */
type Alias = `as ${string}`;

/** What a name in a roster stands for: something in the campaign, a hex, something to be created, or another name. */
export type Meaning = Id<TieColumn> | number | typeof CREATE | Alias;

export interface Mention {
  /** The same for every row that means the same thing. */
  key: string;
  column: TieColumn;
  name: string;
  /** How many rows give it. */
  rows: number;
  /** Null where the GM must say. */
  meaning: Meaning | null;
  /** Why the GM is asked. */
  doubt?: string;
  /** An earlier name, new to the campaign too, of which this may be another spelling. */
  twin?: { name: string; meaning: Alias };
}

type ByKey = ReadonlyMap<string, Mention>;

type Match = Pick<Mention, 'meaning' | 'doubt' | 'twin'>;

interface Newcomer extends Pick<Mention, 'key' | 'name'> {
  stem: string;
}

interface Known {
  id: Id<TieColumn>;
  name: string;
  polity?: Id<'polity'> | null;
}

/** What a name under that column could stand for. */
export function candidatesFor(war: War, column: TieColumn): readonly Known[] {
  if (column === 'polity') return politiesOf(war);
  return column === 'place' ? war.all('place') : war.all('commander').filter(({ status }) => status === 'serving');
}

/** Each polity, commander and place that the rows name, once, with what the GM has chosen for it or else the plain match. */
export function mentionsIn(war: War, rows: readonly Ties[], chosen: ReadonlyMap<string, Meaning>): Mention[] {
  const mentions = new Map<string, Mention>();
  for (const column of TIE_COLUMNS) {
    const newcomers: Newcomer[] = [];
    for (const ties of rows) {
      const name = ties[column];
      if (!name) continue;
      const key = keyOf(ties, column, mentions);
      const earlier = mentions.get(key);
      if (earlier) {
        earlier.rows++;
        continue;
      }
      const plain = matchOf(war, column, name, masterOf(ties, mentions)?.meaning);
      // Commanders are left alone, since each is named in one row.
      const match = plain.meaning === CREATE && column !== 'commander' ? matchAmong(newcomers, name) : plain;
      const choice = chosen.get(key);
      const isLapsed = isAlias(choice) && choice !== match.twin?.meaning;
      const meaning = choice === undefined || isLapsed ? match.meaning : choice;
      mentions.set(key, { key, column, name, rows: 1, ...match, meaning });
      if (meaning === CREATE) newcomers.push({ key, name, stem: stemOf(name) });
    }
  }
  return [...mentions.values()];
}

/** A row's ties, as the import takes them. */
export function tiesToImport(
  { ties, leader }: Pick<RowReading, 'ties' | 'leader'>,
  mentions: readonly Mention[],
): z.input<typeof tiesSchema> {
  const byKey = new Map(mentions.map((mention) => [mention.key, mention]));
  const meant = TIE_COLUMNS.flatMap((column) => {
    const mention = ties[column] ? meantBy(keyOf(ties, column, byKey), byKey) : undefined;
    if (!mention) return [];
    const created = { ...(column === 'commander' && leader), name: mention.name };
    return [[column, mention.meaning === CREATE ? created : mention.meaning]];
  });
  return Object.fromEntries(meant);
}

/** Two polities may each have a commander of one name, but two spellings of a polity may not. */
function keyOf(ties: Ties, column: TieColumn, mentions: ByKey): string {
  const master = column === 'commander' ? masterOf(ties, mentions) : undefined;
  const whose = master && (master.meaning === CREATE || master.meaning === null ? master.key : master.meaning);
  return JSON.stringify([column, nameKey(ties[column] ?? ''), whose ?? '']);
}

function masterOf(ties: Ties, mentions: ByKey): Mention | undefined {
  return ties.polity ? meantBy(keyOf(ties, 'polity', mentions), mentions) : undefined;
}

/** The mention with that key, or the one of which it is another spelling. */
function meantBy(key: string, mentions: ByKey): Mention | undefined {
  const given = mentions.get(key);
  return isAlias(given?.meaning) ? mentions.get(given.meaning.slice(aliasOf('').length)) : given;
}

function aliasOf(key: string): Alias {
  return `as ${key}`;
}

function isAlias(meaning: Meaning | null | undefined): meaning is Alias {
  return typeof meaning === 'string' && meaning.startsWith(aliasOf(''));
}

function stemOf(name: string): string {
  return fold(name.replace(/^the\s/i, ''));
}

/** Stricter than `nearName`, since a list of new names is full of "Camp 1" and "Camp 2", or "Oakham" and "Oakley". */
function matchAmong(newcomers: readonly Newcomer[], name: string): Match {
  const stem = stemOf(name);
  const slips = stem.length < SHORTEST_WITH_A_SLIP || /\d/.test(stem) ? 0 : 1;
  const near = newcomers.find((each) => stem !== '' && each.stem[0] === stem[0] && distance(each.stem, stem) <= slips);
  if (!near) return { meaning: CREATE };
  const twin = { name: near.name, meaning: aliasOf(near.key) };
  return { meaning: null, doubt: `It is spelt nearly like ${near.name}`, twin };
}

/** `master` is what the row's polity stands for, if the row names one. */
function matchOf(war: War, column: TieColumn, name: string, master: Meaning | null | undefined): Match {
  const serves = ({ polity }: Known): boolean =>
    column !== 'commander' || master === undefined || (master !== null && polity === master);
  const candidates = candidatesFor(war, column).filter(serves);
  const [namesake, ...others] = candidates.filter((each) => sameName(each.name, name));
  if (namesake)
    return others.length === 0 ? { meaning: namesake.id } : { meaning: null, doubt: 'Several have that name' };
  // A spreadsheet stores 0302 as 302.
  const grid = mapOf(war)?.grid;
  const hex = column === 'place' && grid && readHex(name.replace(/^hex\s*/i, '').replace(/^\d{3}$/, '0$&'));
  if (hex) return isOnGrid(grid, hex) ? { meaning: hex } : { meaning: null, doubt: 'The map has no such hex' };
  const near = nearName(
    candidates.map((each) => each.name),
    name,
  );
  return near ? { meaning: null, doubt: `It is spelt nearly like ${near}` } : { meaning: CREATE };
}
