import { z } from 'zod';
import type { EntryId } from '../../1-core/values/entry-ids';
import { entryIdField } from '../../1-core/values/entry-ids';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { boonsWith } from '../../2-rules/catalogue/custom';
import { boonCautions, boonsOf } from '../../2-rules/catalogue/leaders';
import { entryName } from '../../2-rules/catalogue/names';
import type { Boon } from '../../2-rules/model/entry';
import type { Leader } from '../../2-rules/model/leader';
import { entryOf, findEntry } from '../../2-rules/model/lookup';
import { action } from '../campaign/action';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { aboutCommander, commanderToChange, servingCommander } from '../forces/duty';

const lessonSchema = z.object({ commander: idOf('commander'), boon: entryIdField });

/** Spends a boon that was won in battle. With none owed, it is the GM's gift. */
export const learnBoon = action(lessonSchema, (war, input) => {
  const commander = servingCommander(war, input.commander);
  const { id, name, boons, boonsOwed } = commander;
  const boon = boonOf(war, input.boon);
  if (!boon.repeats && boons.includes(boon.id)) refuse(`${name} already knows ${boon.name}`, 'boon');
  war.caution(boonCautions(ruleSetOf(war), commander, boon), aboutCommander(commander));
  war.patch(id, { boons: [...boons, boon.id], boonsOwed: Math.max(0, boonsOwed - 1) });
  if (boonsOwed > 0)
    war.chronicle('commanders', `${name} learns ${boon.name}.`, aboutCommander(commander), 'promotion');
  else war.chronicle('ruling', `${name} is taught ${boon.name}, without a victory.`, aboutCommander(commander));
  return `Teach ${name} ${boon.name}`;
});

/** `tactic` tells which is meant, of a boon that is held for several. */
export const forgetBoon = action(lessonSchema.extend({ tactic: entryIdField.optional() }), (war, input) => {
  const commander = commanderToChange(war, input.commander);
  const { id, name, boons } = commander;
  const boon = boonOf(war, input.boon);
  if (!boons.includes(boon.id)) refuse(`${name} has not learned ${boon.name}`, 'boon');
  war.patch(id, { boons: boons.toSpliced(boons.lastIndexOf(boon.id), 1) });
  if (boon.namesTactic && input.tactic)
    war.patch(id, { bonusTactics: tacticsNamed(war, commander).filter((each) => each !== input.tactic) });
  war.chronicle('ruling', `${name} loses the boon ${boon.name}.`, aboutCommander(commander));
  return `Take ${boon.name} from ${name}`;
});

/** Gives a boon such as Bonus Tactic its tactic, or another `inPlaceOf` the one that it has. */
export const chooseBonusTactic = action(
  z.object({ commander: idOf('commander'), tactic: entryIdField, inPlaceOf: entryIdField.optional() }),
  (war, input) => {
    const commander = commanderToChange(war, input.commander);
    const { id, name } = commander;
    const tactic = entryOf(ruleSetOf(war).catalogue.tactics, input.tactic, 'a tactic', 'tactic');
    const known = tacticsNamed(war, commander);
    if (tactic.common || known.includes(tactic.id)) refuse(`${name} already knows ${tactic.name}`, 'tactic');
    const place = input.inPlaceOf ? known.indexOf(input.inPlaceOf) : known.length;
    if (input.inPlaceOf ? place < 0 : tacticsToChoose(war, commander) === 0)
      refuse(`${name} has no such tactic to choose`, 'tactic');
    war.patch(id, { bonusTactics: known.toSpliced(place, 1, tactic.id) });
    const change = input.inPlaceOf ? `, in place of ${entryName(input.inPlaceOf)}` : '';
    war.chronicle(
      change ? 'ruling' : 'commanders',
      `${name} masters ${tactic.name}${change}.`,
      aboutCommander(commander),
    );
    return `Teach ${name} ${tactic.name}`;
  },
);

export const chooseOfficeBoon = action(lessonSchema, (war, input) => {
  const commander = commanderToChange(war, input.commander);
  const { id, name, office: held } = commander;
  const office = entryOf(ruleSetOf(war).catalogue.offices, held ?? refuse(`${name} holds no office`), 'an office');
  const boon =
    findEntry(office.boons, input.boon) ?? refuse(`The office of ${office.name} does not bring that boon`, 'boon');
  if (office.boons.length === 1) refuse(`The office of ${office.name} brings only ${boon.name}`, 'boon');
  war.patch(id, { officeBoon: boon.id });
  war.chronicle('commanders', `As ${office.name}, ${name} commands with ${boon.name}.`, aboutCommander(commander));
  return `Give ${name} ${boon.name} as ${office.name}`;
});

/** How many of their boons still lack the tactic that they name. */
export function tacticsToChoose(war: War, leader: Leader): number {
  return boonsOf(ruleSetOf(war), leader).filter(({ boon, tactic }) => boon.namesTactic && !tactic).length;
}

function tacticsNamed(war: War, leader: Leader): EntryId[] {
  return boonsOf(ruleSetOf(war), leader).flatMap(({ tactic }) => tactic ?? []);
}

export function boonOf(war: War, id: EntryId): Boon {
  return entryOf(boonsWith(ruleSetOf(war), war.all('rule')), id, 'a boon', 'boons');
}

/** What the rules would have said had the leader learned each boon in turn. */
export function schoolingCautions(war: War, leader: Leader): string[] {
  return leader.boons.flatMap((key, place) =>
    boonCautions(ruleSetOf(war), { ...leader, boons: leader.boons.slice(0, place) }, boonOf(war, key)),
  );
}
