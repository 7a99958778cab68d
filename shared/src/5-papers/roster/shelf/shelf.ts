import type { RuleSet } from '../../../2-rules/model/rule-set';
import type { RuleSetId } from '../../../2-rules/model/shapes';
import type { Troops } from '../../../2-rules/model/troops';
import { readTable } from '../reading';
import { READY_UNITS } from './mass-combat';
import { SAMPLE_ARMIES } from './pathfinder';

const ROSTERS: Record<RuleSetId, string> = { 'mass-combat': READY_UNITS, pathfinder: SAMPLE_ARMIES };

const shelves = new Map<RuleSet, readonly Troops[]>();

/** The ready-made troops that every campaign of a rule set can muster. They are kept as a roster, and read as one. */
export function shelfOf(ruleSet: RuleSet): readonly Troops[] {
  const shelf = shelves.get(ruleSet) ?? readShelf(ruleSet);
  shelves.set(ruleSet, shelf);
  return shelf;
}

function readShelf(ruleSet: RuleSet): Troops[] {
  const [headings = [], ...lines] = ROSTERS[ruleSet.id]
    .trim()
    .split('\n')
    .map((line) => line.split('|'));
  const rows = lines.map((cells, number) => ({ number, cells }));
  return readTable({ sections: [{ headings, rows }], remarks: [] }, { ruleSet }).rows.flatMap(
    ({ troops }) => troops ?? [],
  );
}
