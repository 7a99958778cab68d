import { plain } from '../../1-core/text/format';
import type { EntryId } from '../../1-core/values/entry-ids';
import { officeBoonOf } from '../entries/offices';
import type { Boon } from '../model/entry';
import type { Leader } from '../model/leader';
import { entryOf, findEntry } from '../model/lookup';
import type { RuleSet } from '../model/rule-set';
import { boonsWith } from './custom';
import type { CustomRule } from './custom-rule';
import { entryName } from './names';

interface HeldBoon {
  boon: Boon;
  /** The name of the office that brings it, or null if it was learned. */
  office: string | null;
  /** Why it does nothing. */
  inert?: string;
  /** What it teaches, if it names a tactic and one has been chosen. */
  tactic?: EntryId;
}

export function boonsOf(ruleSet: RuleSet, leader: Leader, custom: readonly CustomRule[] = []): HeldBoon[] {
  const boons = boonsWith(ruleSet, custom);
  const tactics = [...(leader.bonusTactics ?? [])];
  const held: HeldBoon[] = [];
  const hold = (key: EntryId, from: string | null): void => {
    const boon = findEntry(boons, key);
    if (!boon) return;
    if (!boon.repeats && held.some((other) => other.boon === boon))
      held.push({ boon, office: from, inert: 'already learned' });
    else if (boon.needs && lacksProficiency(leader, boon))
      held.push({ boon, office: from, inert: `needs ${entryName(boon.needs)}` });
    else held.push({ boon, office: from, ...(boon.namesTactic && { tactic: tactics.shift() }) });
  };
  for (const key of leader.boons) hold(key, null);
  const ofOffice = officeBoonOf(ruleSet.catalogue.offices, leader);
  if (ofOffice && leader.office) hold(ofOffice.id, entryOf(ruleSet.catalogue.offices, leader.office, 'an office').name);
  return held;
}

/** Why the rules would not let this commander learn the boon. The GM may overrule each. */
export function boonCautions({ leaders }: RuleSet, leader: Leader, boon: Boon): string[] {
  const cautions: string[] = [];
  if (!boon.repeats && leader.boons.includes(boon.id)) cautions.push(`${leader.name} already knows ${boon.name}.`);
  if (leader.boons.length >= leaders.boonCap(leader)) {
    cautions.push(`${leader.name} has no room for another boon before ${leaders.roomForABoonAt(leader)}.`);
  }
  if (boon.needs && lacksProficiency(leader, boon))
    cautions.push(`${boon.name} needs the ${entryName(boon.needs)} proficiency.`);
  if (boon.leadership !== undefined && leader.leadership < boon.leadership)
    cautions.push(
      `${boon.name} needs Leadership ${boon.leadership}, and ${leader.name} has ${plain(leader.leadership)}.`,
    );
  return cautions;
}

function lacksProficiency(leader: Leader, { needs }: Boon): boolean {
  return needs !== undefined && !leader.proficiencies.includes(needs);
}
