import type { EntryId } from '../../1-core/values/entry-ids';
import type { Leader } from '../troops/leader';
import { boonsWith } from './custom';
import type { CustomRule } from './custom-rule';
import type { Boon } from './entry';
import { findEntry } from './lookup';
import { entryName } from './names';
import { OFFICES } from './offices';

interface HeldBoon {
  boon: Boon;
  /** The name of the office that brings it, or null if it was learned. */
  office: string | null;
  /** Why it does nothing. */
  inert?: string;
}

type Schooling = Pick<Leader, 'level' | 'proficiencies' | 'boons' | 'office'>;

/** How many boons a commander can learn. An office's boon is outside it. */
export function boonCap({ level }: Pick<Leader, 'level'>): number {
  return Math.ceil(level / 2);
}

export function boonsOf(leader: Schooling, custom: readonly CustomRule[] = []): HeldBoon[] {
  const boons = boonsWith(custom);
  const office = leader.office === null ? undefined : findEntry(OFFICES, leader.office);
  const held: HeldBoon[] = [];
  const hold = (key: EntryId, from: string | null): void => {
    const boon = findEntry(boons, key);
    if (!boon) return;
    if (held.some((other) => other.boon === boon)) held.push({ boon, office: from, inert: 'already learned' });
    else if (boon.needs && lacksProficiency(leader, boon))
      held.push({ boon, office: from, inert: `needs ${entryName(boon.needs)}` });
    else held.push({ boon, office: from });
  };
  for (const key of leader.boons) hold(key, null);
  if (office) hold(office.boon.id, office.name);
  return held;
}

/** Why the rules would not let this commander learn the boon. The GM may overrule each. */
export function boonCautions(leader: Schooling & Pick<Leader, 'name'>, boon: Boon): string[] {
  const cautions: string[] = [];
  if (leader.boons.includes(boon.id)) cautions.push(`${leader.name} already knows ${boon.name}.`);
  if (leader.boons.length >= boonCap(leader)) {
    const level = 2 * leader.boons.length + 1;
    cautions.push(`${leader.name} has no room for another boon before level ${level}.`);
  }
  if (boon.needs && lacksProficiency(leader, boon))
    cautions.push(`${boon.name} needs the ${entryName(boon.needs)} proficiency.`);
  return cautions;
}

function lacksProficiency(leader: Schooling, { needs }: Boon): boolean {
  return needs !== undefined && !leader.proficiencies.includes(needs);
}
