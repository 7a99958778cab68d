import { defined } from '../../../1-core/values/defined';
import { boonsWith } from '../../../2-rules/catalogue/custom';
import type { Leader } from '../../../2-rules/model/leader';
import { findNamed } from '../../../2-rules/model/lookup';
import { PATHFINDER } from '../../../2-rules/pathfinder/rule-set';
import { LEARNED_TACTICS } from '../../../2-rules/pathfinder/tactics';
import { unreadable } from '../doubts';
import { splitList } from '../lists';
import type { RowReader } from '../row';
import { keepAsText } from './lists';

const SCORES = {
  charisma: /\bcha(?:risma)?(?: mod(?:ifier)?)?:? ?([+-]? ?\d+)/i,
  soldier: /\bsoldier[)\]]?(?: ranks?)?:? ?\+?(\d+)|\b(\d+) ranks?/i,
  leadership: /\bleadership(?: score)?:? ?(\d+)/i,
  level: /\blevel:? ?(\d+)/i,
};
const BOONS = /[;,]? ?\bboons?\b:?/i;

/** Reads "Ysolde (Cha +2, Profession (soldier) 5, Leadership 9); Boons Hold the Line". A bare name is no more than a tie. */
export function readCommander(reader: RowReader): Leader | undefined {
  return reader.optional('commander', (cell) => {
    const [about = '', inline = ''] = cell.replace(/[\p{Pd}−](?= ?\d)/gu, '-').split(BOONS);
    const scores = Object.entries(SCORES).flatMap(([score, pattern]) => {
      const [, before, after] = pattern.exec(about) ?? [];
      const figure = before ?? after;
      return figure ? [[score, Number(figure.replace(' ', ''))] as const] : [];
    });
    const closed = inline.split(')').length > inline.split('(').length ? inline.replace(/\)[^)]*$/, '') : inline;
    const written = [...splitList(closed), ...(reader.optional('boons', splitList) ?? [])];
    if (scores.length + written.length === 0) return undefined;
    const name = about.replace(/\s*([(,;]|\bCha\b).*/s, '') || 'Commander';
    const { level = 1, charisma = 0, ...others } = Object.fromEntries(scores);
    const { data, error } = PATHFINDER.leaders.schema.safeParse({
      ...PATHFINDER.leaders.blank,
      level,
      charisma,
      leadership: Math.max(1, level + charisma),
      ...others,
      ...boonsIn(reader, written),
      name,
    });
    return data ?? unreadable(`is out of range. ${error?.issues[0]?.message}`);
  });
}

function boonsIn(reader: RowReader, written: readonly string[]): Pick<Leader, 'boons' | 'bonusTactics'> {
  const known = boonsWith(PATHFINDER, reader.row.rules);
  const found = written.flatMap((entry) => {
    const [, name = entry, inside = ''] = /^(.*?)[([](.*)[)\]]$/.exec(entry) ?? [];
    const [boon, tactic] = [findNamed(known, name), findNamed(LEARNED_TACTICS, inside)];
    if (boon && (tactic || !boon.repeats)) return { boon: boon.id, tactic: tactic?.id };
    keepAsText(
      reader,
      'boons',
      entry,
      known.map((each) => each.name),
    );
    return [];
  });
  const tactics = found.flatMap(({ tactic }) => tactic ?? []);
  return defined({ boons: found.map(({ boon }) => boon), bonusTactics: tactics.length > 0 ? tactics : undefined });
}
