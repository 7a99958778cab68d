import { counted, listed, listedUpTo } from '../../1-core/text/format';
import { toldApart } from '../../1-core/text/names';
import { type Id, kindOf } from '../../1-core/values/ids';
import type { Troops } from '../../2-rules/model/troops';
import { ruleSetFor, USUAL_RULE_SET } from '../../2-rules/rule-sets/rule-sets';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';

interface Named {
  id: Id<'unit' | 'commander'>;
  name: string;
}

const labelled = new WeakMap<readonly Named[], Map<string, string>>();

/**
 * A unit's or commander's name as the GM sees it: namesakes are numbered, alike on every screen.
 * The number counts those who have left, so that it does not shift. It counts hidden units too, so it is never for
 * the players, nor for the chronicle.
 */
export function labelOf(war: War, { id, name }: Named): string {
  const records = war.all(kindOf(id));
  let labels = labelled.get(records);
  if (!labels) {
    const names = toldApart(records);
    labels = new Map(records.map((record, place) => [record.id, names[place] ?? record.name]));
    labelled.set(records, labels);
  }
  return labels.get(id) ?? name;
}

/** A few labels, or else how many, for the name of an action or a dialog. */
export function labelsOrCount(war: War, units: readonly Named[]): string {
  return units.length > 3 ? counted(units.length, inWordsOf(war, '{unit}')) : someOf(war, units);
}

/** What their game calls one of these. */
export function unitWord([first]: readonly Pick<Troops, 'size'>[]): string {
  return (first ? ruleSetFor(first) : USUAL_RULE_SET).words.unit;
}

/** For the chronicle, where namesakes have no numbers: "Pikes and 2 units named Levy". */
export function namesCounted(units: readonly Pick<Troops, 'name' | 'size'>[]): string {
  const counts = new Map<string, number>();
  for (const { name } of units) counts.set(name, (counts.get(name) ?? 0) + 1);
  return listed(
    [...counts].map(([name, count]) => (count > 1 ? `${counted(count, unitWord(units))} named ${name}` : name)),
  );
}

/** For a caution or a refusal, which must name a unit and cannot name them all. */
export function someOf(war: War, units: readonly Named[]): string {
  return someNames(
    war,
    units.map((unit) => labelOf(war, unit)),
  );
}

/** The same, for troops that may be no units of the campaign. */
export function someNames(war: War, names: readonly string[]): string {
  return listedUpTo(3, names, inWordsOf(war, 'other {unit}'));
}

/** Each unit's cautions, as sentences that wait for a name. One that fits many units is said once. */
export function cautionsFor<Each extends Named>(
  war: War,
  units: readonly Each[],
  cautionsOf: (unit: Each) => ((who: string) => string)[],
): string[] {
  const groups = new Map<string, { sentence: (who: string) => string; units: Each[] }>();
  for (const unit of units) {
    for (const sentence of cautionsOf(unit)) {
      const group = groups.get(sentence('')) ?? { sentence, units: [] };
      groups.set(sentence(''), group);
      group.units.push(unit);
    }
  }
  return [...groups.values()].map((group) => group.sentence(someOf(war, group.units)));
}
