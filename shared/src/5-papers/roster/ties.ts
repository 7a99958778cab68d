import type { z } from 'zod';
import { readHex } from '../../1-core/hexes/hex';
import { nameKey, sameName } from '../../1-core/text/names';
import { nearName } from '../../1-core/text/near-name';
import type { Id } from '../../1-core/values/ids';
import type { War } from '../../3-war/campaign/war';
import { mapOf } from '../../3-war/map/records';
import { politiesOf } from '../../3-war/polity/standing';
import type { tiesSchema } from '../../3-war/statecraft/import-units';
import { TIE_COLUMNS, type TieColumn } from './columns';
import type { RowReading, Ties } from './row';

export const CREATE = 'create';

/** What a name in a roster stands for: something in the campaign, a hex, or something to be created. */
export type Meaning = Id<TieColumn> | number | typeof CREATE;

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
    for (const ties of rows) {
      const name = ties[column];
      if (!name) continue;
      const key = keyOf(ties, column);
      const mention = mentions.get(key) ?? { key, column, name, rows: 0, ...matchOf(war, column, ties) };
      mentions.set(key, { ...mention, rows: mention.rows + 1, meaning: chosen.get(key) ?? mention.meaning });
    }
  }
  return [...mentions.values()];
}

/** A row's ties, as the import takes them. */
export function tiesToImport(
  { ties, leader }: Pick<RowReading, 'ties' | 'leader'>,
  mentions: readonly Mention[],
): z.input<typeof tiesSchema> {
  const given = TIE_COLUMNS.flatMap((column) => {
    const wanted = ties[column] && keyOf(ties, column);
    const mention = mentions.find(({ key }) => key === wanted);
    if (!mention) return [];
    const created = { ...(column === 'commander' && leader), name: mention.name };
    return [[column, mention.meaning === CREATE ? created : mention.meaning]];
  });
  return Object.fromEntries(given);
}

/** Two polities may each have a commander of one name. */
function keyOf(ties: Ties, column: TieColumn): string {
  return JSON.stringify(
    [column, ties[column], column === 'commander' && ties.polity].map((part) => nameKey(part || '')),
  );
}

function matchOf(war: War, column: TieColumn, ties: Ties): Pick<Mention, 'meaning' | 'doubt'> {
  const name = ties[column] ?? '';
  const serves = ({ polity }: Known): boolean =>
    column !== 'commander' || !ties.polity || Boolean(polity && sameName(war.get(polity).name, ties.polity));
  const candidates = candidatesFor(war, column).filter(serves);
  const [namesake, ...others] = candidates.filter((each) => sameName(each.name, name));
  if (namesake)
    return others.length === 0 ? { meaning: namesake.id } : { meaning: null, doubt: 'Several have that name' };
  // A spreadsheet stores 0302 as 302.
  const hex = column === 'place' && mapOf(war) && readHex(name.replace(/^hex\s*/i, '').replace(/^\d{3}$/, '0$&'));
  if (hex) return { meaning: hex };
  const near = nearName(
    candidates.map((each) => each.name),
    name,
  );
  return near ? { meaning: null, doubt: `It is spelt nearly like ${near}` } : { meaning: CREATE };
}
