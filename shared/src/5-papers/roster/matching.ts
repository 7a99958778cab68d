import { listed } from '../../1-core/text/format';
import type { RuleSet } from '../../2-rules/model/rule-set';
import type { RuleSetId } from '../../2-rules/model/shapes';
import { RULE_SETS } from '../../2-rules/rule-sets/rule-sets';
import { columnHeaded, columnNear, foreignMeasure, headingOf, isTie, type RosterColumn } from './columns';
import { ROSTER_DIALECTS } from './dialects';
import { quoted } from './lines';
import type { RosterSection } from './table';

/** What the GM says that a column holds, by its heading. Null passes it over. */
export type Matches = ReadonlyMap<string, RosterColumn | null>;

export interface HeadingProblem {
  message: string;
  /** The heading to pass over, where that would settle it. */
  heading?: string;
  /** What it could be read as instead. */
  column?: RosterColumn;
}

/** What is read from under each heading that names a column or has something under it. */
export function matchColumns(sections: readonly RosterSection[], chosen: Matches, game: RuleSetId): Matches {
  const matches = new Map<string, RosterColumn | null>();
  for (const { headings, rows } of sections) {
    for (const [place, heading] of headings.entries()) {
      const column = columnUnder(headings, place, game);
      if (column || rows.some(({ cells }) => cells[place])) {
        matches.set(heading, (chosen.has(heading) ? chosen.get(heading) : column) ?? null);
      }
    }
  }
  return matches;
}

/** A sheet may well have both a Location and a Hex. The first is read. */
function columnUnder(headings: readonly string[], place: number, game: RuleSetId): RosterColumn | undefined {
  const column = columnHeaded(headings[place] ?? '', game);
  const isSecond = column && isTie(column) && headings.slice(0, place).some((other) => columnHeaded(other) === column);
  return isSecond ? undefined : column;
}

export function headingProblems(
  sections: readonly RosterSection[],
  matches: Matches,
  chosen: Matches,
  game: RuleSetId,
): HeadingProblem[] {
  const found = sections.flatMap((section) => [...rivals(section, matches), ...unsure(section, matches, chosen, game)]);
  const problems = [...new Map(found.map((problem) => [problem.message, problem])).values()];
  const columns = new Set(matches.values());
  const absent = [['name'] as const, ['size', 'men'] as const, ...ROSTER_DIALECTS[game].required].filter(
    (any) => !any.some((column) => columns.has(column)),
  );
  const foreign = absent.length > 0 && otherGameOf(sections, game);
  if (foreign) return [{ message: foreign }];
  const names = absent.map(([column]) => (column === 'size' ? 'Size (or Men)' : headingOf(column)));
  return names.length > 0 ? [...problems, { message: `There is no column for ${listed(names, 'or')}` }] : problems;
}

/** Says so, if the headings are those that another rule set needs. */
function otherGameOf(sections: readonly RosterSection[], game: RuleSetId): string | undefined {
  const headings = sections.flatMap((section) => section.headings);
  const fits = ({ id }: RuleSet): boolean =>
    ROSTER_DIALECTS[id].required.every((any) =>
      headings.some((heading) => any.some((column) => columnHeaded(heading, id) === column)),
    );
  const other = Object.values(RULE_SETS).find((ruleSet) => ruleSet.id !== game && fits(ruleSet));
  if (!other || fits(RULE_SETS[game])) return undefined;
  const { units, rating, ac } = other.words;
  return `These are ${other.name} ${units}, with ${rating} and ${ac}, and this is read as ${RULE_SETS[game].name}. Import them into a ${other.name} campaign, or on the command line give --rules ${other.id}`;
}

/** Two columns for one figure do no harm while they agree, as they do under a heading merged across both. */
function rivals({ headings, rows }: RosterSection, matches: Matches): HeadingProblem[] {
  return headings.flatMap((heading, place) => {
    const column = matches.get(heading);
    if (!column) return [];
    const differs = (other: number): boolean =>
      rows.some(({ cells }) => cells[place] && cells[other] && cells[place] !== cells[other]);
    const rival = headings.find((each, other) => other < place && matches.get(each) === column && differs(other));
    if (rival === undefined) return [];
    return { heading, message: `${quoted(rival)} and ${quoted(heading)} are both ${headingOf(column)}. Keep one` };
  });
}

/** Headings that are nearly known, or that count in some other measure. */
function unsure({ headings }: RosterSection, matches: Matches, chosen: Matches, game: RuleSetId): HeadingProblem[] {
  return headings.flatMap((heading) => {
    if (!matches.has(heading) || chosen.has(heading)) return [];
    const column = matches.get(heading);
    if (column) {
      if (!foreignMeasure(heading, column)) return [];
      const message = `The heading ${quoted(heading)} names a measure that is not known. Convert the figures, and call it ${headingOf(column)}`;
      return { heading, column, message };
    }
    const near = columnNear(heading, game);
    if (!near || headings.some((each) => matches.get(each) === near)) return [];
    const message = `The heading ${quoted(heading)} is not known. If it means ${headingOf(near)}, call it that`;
    return { heading, column: near, message };
  });
}
