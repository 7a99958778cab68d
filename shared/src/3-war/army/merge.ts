import { z } from 'zod';
import { listed, plain } from '../../1-core/text/format';
import { nameField } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { natureOf } from '../../2-rules/catalogue/nature';
import type { Size } from '../../2-rules/model/sizes';
import type { ResourcePick } from '../../2-rules/model/troops';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { menIn, nearestSize } from '../../2-rules/troops/head-count';
import { SIZE_TABLE, stepSize } from '../../2-rules/troops/sizes';
import { action } from '../campaign/action';
import { changesBetween } from '../campaign/changes';
import type { Draft } from '../campaign/draft';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { cautionsFor, labelOf, labelsOrCount, someOf } from '../forces/labels';
import { absenceCautions, mergerCautions, replaceInPlans } from '../forces/plans';
import { haltedUnit, namesOrCount, subjectsOf, unitsField } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import { quarteringCautions } from '../realm/reserves';
import { spotName } from '../realm/spots';
import { spotOf } from '../realm/whereabouts';
import { conditionOfUnit, type Description, kindOfTroops } from './described';
import { gearInWords, putInStores, takenFrom } from './gear';
import { isKeptInMerger, type Merging, pooledUnit } from './pooled';
import { retireUnit } from './retire';
import { isInBp, poolRulings, rulingInWords } from './rulings';
import { woundCautions } from './wounds';

const mergerSchema = z.object({
  units: unitsField,
  name: nameField.optional(),
  /** Which of their commanders leads them. Without it, the first. */
  commander: idOf('commander').optional(),
});

/** The first unit takes in the others, and its record goes on. */
export const mergeUnits = action(mergerSchema, (war, input) => {
  const { by, merge, storesOddGear } = ruleSetOf(war).reorganising;
  const verb = merge.toLowerCase();
  const [first, ...others] = input.units.map((id) => haltedUnit(war, id));
  if (!first || others.length === 0)
    refuse(inWordsOf(war, `Choose two {units}${by === 'pairs' ? '' : ' or more'} to ${verb}`));
  const stranger = others.find(({ polity }) => polity !== first.polity);
  if (stranger)
    refuse(inWordsOf(war, `Only {units} of one {polity} can ${verb}, and ${someOf(war, [first, stranger])} are not`));
  const units: Merging = [first, ...others];
  const size = by === 'pairs' ? pairedSize(units) : mergedSize(units);
  const merged = pooledUnit(units, size, input.name ?? first.name, ledBy(units, input.commander));
  const spare = spareGear(units);
  const stored = storesOddGear && merged.polity !== null;
  const cautions = mergeCautions(war, units, merged, stored ? [] : spare);

  if (stored) for (const pick of spare) putInStores(war, merged, pick);
  for (const other of others) absorb(war, other, merged);
  war.put(merged);
  war.caution([...cautions, ...quarteringCautions(war, [merged])], subjectsOf(units));
  replaceInPlans(war, input.units, [merged.id]);
  const gear = spare.length > 0 ? ` ${stored ? 'Stored' : 'Left behind'}: ${gearInWords(spare)}.` : '';
  war.chronicle(
    'army',
    `${namesOrCount(units)} ${verb} as ${merged.name}, ${SIZE_TABLE[size].label}.${gear}`,
    subjectsOf(units),
  );
  return { label: `${merge} ${labelsOrCount(war, units)}`, value: merged.id };
});

function ledBy(units: Merging, chosen?: Id<'commander'>): Unit {
  if (!chosen) return units.find(({ commander }) => commander) ?? units[0];
  return (
    units.find(({ commander }) => commander === chosen) ?? refuse('Choose one of their own commanders', 'commander')
  );
}

function pairedSize([first, ...others]: Merging): Size {
  const { words, reorganising } = ruleSetFor(first);
  if (others.length > 1 || others[0]?.size !== first.size)
    refuse(`Only two ${words.units} of the same size can ${reorganising.merge.toLowerCase()}`);
  return (
    stepSize(first.size, 1) ?? refuse(`${SIZE_TABLE[first.size].label} is the largest that ${words['a unit']} can be`)
  );
}

function mergedSize(units: Merging): Size {
  const men = menIn(units);
  const ruleSet = ruleSetFor(units[0]);
  const size = nearestSize(ruleSet, men);
  if (!units.some((unit) => unit.size === size)) return size;
  const next = ruleSet.sizes.find((row) => row.men > men);
  if (!next) refuse(`${SIZE_TABLE[size].label} is the largest that ${ruleSet.words['a unit']} can be`);
  return refuse(`${plain(men)} men do not fill a larger size: ${next.label} takes ${plain(next.men)}`);
}

function spareGear(units: Merging): ResourcePick[] {
  return units.flatMap((unit) =>
    unit.resources.filter((pick) => !isKeptInMerger(units, pick)).map((pick) => takenFrom(unit, pick)),
  );
}

/** Leaves a record that holds nothing, and points whatever named it at the merged unit. */
function absorb(war: Draft, { id }: Unit, merged: Unit): void {
  retireUnit(war, id, 'disbanded');
  war.patch(id, { mergedInto: merged.id, resources: [], rulings: [], arrears: 0, unpaidWeeks: 0, potionsDrunk: 0 });
  for (const engine of war.all('siegeEngine')) {
    if (engine.unit === id && !engine.wrecked) war.patch(engine.id, { unit: merged.id });
  }
  const [barest, ...rest] = war
    .all('forage')
    .filter(({ unit }) => unit === id || unit === merged.id)
    .sort((a, b) => a.weeksLeft - b.weeksLeft);
  if (barest) war.patch(barest.id, { unit: merged.id });
  for (const forage of rest) war.remove(forage.id);
}

function mergeCautions(war: War, units: Merging, merged: Unit, lost: readonly ResourcePick[]): string[] {
  const changes = (describe: (war: War, unit: Unit) => Description, sentence: (who: string) => string): string[] =>
    cautionsFor(war, units, (unit) =>
      changesBetween(describe(war, unit), describe(war, merged)).map(
        (change) => (who) => `${sentence(who)}: ${change}.`,
      ),
    );
  const spot = spotOf(war, merged);
  const elsewhere = units.filter((unit) => spotOf(war, unit) !== spot);
  const where = spot ? spotName(war, spot) : 'the field';
  const unseated = units.flatMap(({ commander }) =>
    commander && commander !== merged.commander ? war.get(commander) : [],
  );
  const whyLost = merged.polity
    ? 'They keep only the gear that they all have'
    : inWordsOf(war, 'With no {polity} there are no stores');
  const forgotten = new Set(units.flatMap((unit) => natureOf(unit).tactics));
  for (const tactic of natureOf(merged).tactics) forgotten.delete(tactic);
  const leftOver = menIn(units) - menIn([merged]);
  return [
    ...changes(kindOfTroops, (who) => `These are not like troops, so ${who} would change`),
    ...changes(conditionOfUnit, (who) => `${who} would change`),
    ...changes(knowledgeOf, (who) => `${who} would change`),
    ...rulingCautions(war, units),
    ...woundCautions(merged, units),
    ...mergerCautions(war, units),
    ...absenceCautions(war, elsewhere, spot),
    elsewhere.length > 0 && `They are not all in one place: ${someOf(war, elsewhere)} would move to ${where} at once.`,
    merged.commander &&
      unseated.length > 0 &&
      inWordsOf(
        war,
        `${labelOf(war, war.get(merged.commander))} would lead them all, leaving ${someOf(war, unseated)} without {a unit}.`,
      ),
    lost.length > 0 && `${whyLost}, so they would lose ${gearInWords(lost)}.`,
    forgotten.size > 0 &&
      `They keep only the tactics that they all know, so they would lose ${listed([...forgotten].map(({ name }) => name))}.`,
    leftOver > 0 && `Size ${merged.size} leaves ${plain(leftOver)} men over, who would go home.`,
  ].filter((caution) => typeof caution === 'string');
}

/** The players know all about their own units, however those are marked. */
function knowledgeOf(war: War, { polity, revealed }: Unit): Description {
  return polity && war.get(polity).players ? {} : { 'to the players,': revealed };
}

/** BP that are added cost the same after a merger. Any other ruling would reach men who did not have it. */
function rulingCautions(war: War, units: Merging): string[] {
  return poolRulings(units)
    .filter(({ ruling, holders }) => holders.length < units.length && !(isInBp(ruling) && ruling.mode === 'add'))
    .map(
      ({ ruling, holders }) =>
        `The ruling ${ruling.name} (${rulingInWords(war, ruling)}) is only on ${someOf(war, holders)}, and would hold for them all.`,
    );
}
