import { z } from 'zod';
import type { EntryId } from '../../1-core/values/entry-ids';
import { entryIdField } from '../../1-core/values/entry-ids';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { boonsWith } from '../../2-rules/catalogue/custom';
import { boonCautions } from '../../2-rules/catalogue/leaders';
import type { Boon } from '../../2-rules/model/entry';
import type { Leader } from '../../2-rules/model/leader';
import { entryOf } from '../../2-rules/model/lookup';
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
  if (boons.includes(boon.id)) refuse(`${name} already knows ${boon.name}`, 'boon');
  war.caution(boonCautions(ruleSetOf(war), commander, boon), aboutCommander(commander));
  war.patch(id, { boons: [...boons, boon.id], boonsOwed: Math.max(0, boonsOwed - 1) });
  if (boonsOwed > 0)
    war.chronicle('commanders', `${name} learns ${boon.name}.`, aboutCommander(commander), 'promotion');
  else war.chronicle('ruling', `${name} is taught ${boon.name}, without a victory.`, aboutCommander(commander));
  return `Teach ${name} ${boon.name}`;
});

export const forgetBoon = action(lessonSchema, (war, input) => {
  const commander = commanderToChange(war, input.commander);
  const { id, name, boons } = commander;
  const boon = boonOf(war, input.boon);
  if (!boons.includes(boon.id)) refuse(`${name} has not learned ${boon.name}`, 'boon');
  war.patch(id, { boons: boons.filter((key) => key !== boon.id) });
  war.chronicle('ruling', `${name} loses the boon ${boon.name}.`, aboutCommander(commander));
  return `Take ${boon.name} from ${name}`;
});

export function boonOf(war: War, id: EntryId): Boon {
  return entryOf(boonsWith(ruleSetOf(war), war.all('rule')), id, 'a boon', 'boons');
}

/** What the rules would have said had the leader learned each boon in turn. */
export function schoolingCautions(war: War, leader: Leader): string[] {
  return leader.boons.flatMap((key, place) =>
    boonCautions(ruleSetOf(war), { ...leader, boons: leader.boons.slice(0, place) }, boonOf(war, key)),
  );
}
