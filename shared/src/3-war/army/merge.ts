import { z } from 'zod';
import { plain } from '../../1-core/text/format';
import { nameField } from '../../1-core/values/fields';
import { refuse } from '../../1-core/values/result';
import type { Size } from '../../2-rules/model/sizes';
import type { ResourcePick } from '../../2-rules/model/troops';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { menIn, nearestSize } from '../../2-rules/troops/head-count';
import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import { action } from '../campaign/action';
import { changesBetween } from '../campaign/changes';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { cautionsFor, labelOf, labelsOf, someOf } from '../forces/labels';
import { absenceCautions, mergerCautions, replaceInPlans } from '../forces/plans';
import { haltedUnit, namesOf, subjectsOf, unitsField } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import { spotName } from '../realm/spots';
import { spotOf } from '../realm/whereabouts';
import { circumstancesOf, type Description, kindOfTroops } from './described';
import { gearInWords, putInStores, takenFrom } from './gear';
import { isKeptInMerger, type Merging, pooledUnit } from './pooled';
import { retireUnit } from './retire';
import { isInBp, poolRulings, rulingInWords } from './rulings';
import { woundCautions } from './wounds';

/** The first unit takes in the others, and its record goes on. */
export const mergeUnits = action(z.object({ units: unitsField, name: nameField.optional() }), (war, input) => {
  const [first, ...others] = input.units.map((id) => haltedUnit(war, id));
  if (!first || others.length === 0) refuse(inWordsOf(war, 'Choose two {units} or more to merge'));
  const stranger = others.find(({ polity }) => polity !== first.polity);
  if (stranger)
    refuse(inWordsOf(war, `Only {units} of one {polity} can merge, and ${someOf(war, [first, stranger])} are not`));
  const units: Merging = [first, ...others];
  const merged = pooledUnit(units, mergedSize(units), input.name ?? first.name);
  const spare = spareGear(units);
  war.caution(mergeCautions(war, units, merged, spare), subjectsOf(units));

  for (const pick of spare) putInStores(war, merged, pick);
  for (const other of others) absorb(war, other, merged);
  war.put(merged);
  replaceInPlans(war, input.units, [merged.id]);
  const gear = spare.length > 0 ? ` ${merged.polity ? 'Stored' : 'Left behind'}: ${gearInWords(spare)}.` : '';
  war.chronicle('army', `${namesOf(units)} merge as ${merged.name}, Size ${merged.size}.${gear}`, subjectsOf(units));
  return { label: `Merge ${labelsOf(war, units)}`, value: merged.id };
});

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

function mergeCautions(war: War, units: Merging, merged: Unit, spare: readonly ResourcePick[]): string[] {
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
  const leftOver = menIn(units) - menIn([merged]);
  return [
    ...changes(kindOfTroops, (who) => `These are not like troops, so ${who} would change`),
    ...changes(circumstancesOf, (who) => `${who} would change`),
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
    !merged.polity &&
      spare.length > 0 &&
      inWordsOf(war, `With no {polity} there are no stores, so they would lose ${gearInWords(spare)}.`),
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
        `The ruling ${ruling.name} (${rulingInWords(ruling)}) is only on ${someOf(war, holders)}, and would hold for them all.`,
    );
}
