import { z } from 'zod';
import { sameName } from '../../../1-core/text/names';
import { nameField } from '../../../1-core/values/fields';
import { type Id, idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import type { Advantage } from '../../battle/advantages';
import { ADVANTAGES, advantageName, advantageSchema } from '../../battle/advantages';
import { tallyOf } from '../../battle/victory-points';
import type { War } from '../../campaign/war';
import { bonusField } from '../creatures';
import { isJoined } from '../fielded';
import { leadershipScore, whyLeadsNobody } from '../ranks/rank';
import { COMMUNING_SPELLS, LORE_FIELDS, LORE_SPELLS, SCOUTING_WAYS } from './advantages';

const LEAST_LEADERSHIP = 10;

export const claimSchema = z.object({
  battle: idOf('battle'),
  kind: advantageSchema.shape.kind,
  /** Who earns it: a commander, or any character by name. */
  commander: idOf('commander').nullable().default(null),
  by: nameField.default('The party'),
  pc: z.boolean().default(true),
  /** The bonus on the check, where there is one. */
  bonus: bonusField.default(0),
  subject: advantageSchema.shape.subject,
  spell: z.enum([...COMMUNING_SPELLS, ...LORE_SPELLS]).default('Commune'),
  loreField: z.enum(LORE_FIELDS).default('History'),
  way: z.enum(SCOUTING_WAYS).default('Spies or scouts'),
});
export type Claim = z.infer<typeof claimSchema>;

interface ClaimPlan {
  /** What it counts as. Each counts once. */
  advantage: Advantage;
  check: { skill: string; dc: number } | null;
  cautions: string[];
}

type Requirements = Omit<Advantage, 'by'> & Partial<Pick<ClaimPlan, 'check' | 'cautions'>>;

function leadershipRequirements(war: War, commander: Id<'commander'> | null, begun: boolean): Requirements {
  const { id, name } = war.get(commander ?? refuse('Choose who leads the army', 'commander'));
  const { value } = leadershipScore(war, id);
  const cautions = begun ? ['Leadership is fixed when the battle starts, and it has started.'] : [];
  if (value < LEAST_LEADERSHIP)
    cautions.push(`${name} has a Leadership score of ${value}, and needs ${LEAST_LEADERSHIP}.`);
  return { kind: 'leadership', cautions };
}

function requirementsOf(war: War, { battle, kind, commander, subject, spell, loreField, way }: Claim): Requirements {
  const begun = isJoined(war, battle);
  const tooLate = (what: string): string[] => (begun ? [`${what} must come before the battle, which has begun.`] : []);
  switch (kind) {
    case 'bardic-knowledge':
      return { kind, check: { skill: 'bardic knowledge', dc: begun ? 30 : 25 } };
    case 'divination-spells': {
      const cautions = spell === 'Vision' ? [] : tooLate(spell);
      const isLore = LORE_SPELLS.some((each) => each === spell);
      return isLore ? { kind: 'knowledge-skill', subject: loreField, cautions } : { kind, cautions };
    }
    case 'knowledge-skill': {
      const field = { kind, subject: subject ?? refuse('Choose a field of Knowledge', 'subject') };
      return { ...field, check: { skill: advantageName(field), dc: 20 } };
    }
    case 'leadership':
      return leadershipRequirements(war, commander, begun);
    case 'scouting':
      return {
        kind,
        check: way === 'Gather Information' ? { skill: way, dc: 20 } : null,
        cautions: tooLate(ADVANTAGES[kind].name),
      };
    case 'terrain-and-fortifications':
      return { kind };
    case 'other':
      return { kind, subject: subject ?? refuse('Name the advantage', 'subject') };
  }
}

export function planClaim(war: War, claim: Claim): ClaimPlan {
  const { check = null, cautions = [], ...counted } = requirementsOf(war, claim);
  const { name: by, pc } = claim.commander ? war.get(claim.commander) : { name: claim.by, pc: claim.pc };
  const slot = advantageName(counted);
  const held = tallyOf(war, claim.battle).advantages.find((each) => sameName(advantageName(each), slot));
  const lost = whyLeadsNobody(war, claim.commander);
  if (lost) cautions.push(`${by} ${lost}.`);
  if (!pc) cautions.push(`Only player characters earn advantages, and ${by} is not one.`);
  if (held) cautions.push(`${slot} counts once, and ${held.by} has already earned it.`);
  return { advantage: { ...counted, by }, check, cautions };
}
