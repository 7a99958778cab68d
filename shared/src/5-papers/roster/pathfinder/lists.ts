import { nearName } from '../../../1-core/text/near-name';
import type { EntryId } from '../../../1-core/values/entry-ids';
import { attempt } from '../../../1-core/values/result';
import { readAbility, readResource } from '../../../2-rules/catalogue/picks';
import { findNamed } from '../../../2-rules/model/lookup';
import type { AbilityPick } from '../../../2-rules/model/troops';
import { PATHFINDER } from '../../../2-rules/pathfinder/rule-set';
import { headingOf, type RosterColumn } from '../columns';
import { quoted } from '../lines';
import { entriesFor, type ListColumn, readPicks, splitList } from '../lists';
import type { RowReader } from '../row';

const IMMUNE = /^immun(?:e|ity|ities)(?: to)?:? (?!\()/i;
/** This may be beyond the rules while the ability is not, as in "regeneration 5 (acid)" or "darkvision 60 ft.". */
const ASIDE = /\s*\([^\d()]*\)$| \d+ (?:ft\.?|feet)$| \+?\d+d\d+$/;

/** The books' ways of writing an entry, each with the way that the catalogue reads. */
const SPELLINGS: [RegExp, string][] = [
  [/^and |\.$/gi, ''],
  [/^([\p{L} ]+?) \+?(\d+)$/u, '$1 ($2)'],
  [/^(siege engines?) ?\(?[x×] ?(\d+)\)?$/i, '$1 ($2)'],
  [/^channel energy \((positive|negative)\)$/i, 'channel $1 energy'],
  [/^(\d+) (siege engines?)$/i, '$2 ($1)'],
  [/\((?:level )?(\d)(?:st|nd|rd|th)?(?:[ -]level)?(?: spells)?\)$/i, '($1)'],
  [/^(always )?treated as .* mounts\b.*/i, 'Mount'],
];

/** Whatever the catalogue lacks is kept as the army's own text, and the GM is told. */
export function readPickList(reader: RowReader, column: ListColumn): AbilityPick[] {
  const { row } = reader;
  const reads = (entry: string): boolean =>
    attempt(() =>
      column === 'resources' ? readResource(PATHFINDER, entry) : readAbility(PATHFINDER, entry, row.rules),
    ).ok;
  const known = entriesFor(column, row).map(({ name }) => name);
  const picks = reader.optional(column, (cell) => {
    const entries = entriesIn(cell).flatMap((written) => {
      const entry = [written, respelt(written)].find(reads);
      if (entry) return entry;
      keepAsText(reader, column, written, known);
      const bare = written.replace(ASIDE, '');
      return [bare, respelt(bare)].find(reads) ?? [];
    });
    return readPicks(entries, column, row);
  });
  return picks ?? [];
}

/** Standard and Withdraw need no learning, so a list that names them is as good without. */
export function readTactics(reader: RowReader, column: RosterColumn): EntryId[] | undefined {
  const { tactics } = PATHFINDER.catalogue;
  const ids = (reader.optional(column, splitList) ?? []).flatMap((written) => {
    const tactic = findNamed(tactics, written.replace(/^and /, ''));
    if (!tactic)
      keepAsText(
        reader,
        column,
        written,
        tactics.map(({ name }) => name),
      );
    return tactic && !tactic.common ? tactic.id : [];
  });
  return ids.length > 0 ? [...new Set(ids)] : undefined;
}

export function keepAsText(reader: RowReader, column: RosterColumn, written: string, known: readonly string[]): void {
  const near = nearName(known, written);
  reader.keptAsText.push(written);
  reader.notes.push(
    `${quoted(written)} under ${headingOf(column)} is kept as text${near ? `. It is spelt nearly like ${near}` : ''}`,
  );
}

function respelt(written: string): string {
  if (IMMUNE.test(written)) return `Immunity (${written.replace(IMMUNE, '')})`;
  return SPELLINGS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), written);
}

/** A list of immunities becomes one entry for each. It ends at its "and", or else at the next semicolon if there is one. */
function entriesIn(cell: string): string[] {
  const groups = cell.includes('"') ? [cell] : cell.split(/;(?![^()]*\))/);
  return groups.flatMap((group) => {
    const entries = splitList(group);
    const first = entries.findIndex((entry) => IMMUNE.test(entry));
    if (first < 0) return entries;
    const closing = entries.findIndex((entry, place) => place >= first && /(^| )and /.test(entry));
    const last = groups.length > 1 && first === 0 ? entries.length - 1 : Math.max(first, closing);
    const threats = entries.slice(first, last + 1).flatMap((entry) => entry.replace(IMMUNE, '').split(/(?:^| )and /));
    const rest = entries.slice(last + 1).join(', ');
    return [
      ...entries.slice(0, first),
      ...threats.filter(Boolean).map((threat) => `immune to ${threat}`),
      ...(rest ? entriesIn(rest) : []),
    ];
  });
}
