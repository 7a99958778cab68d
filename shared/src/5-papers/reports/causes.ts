import type { Term } from '../../1-core/figures/figure';
import type { EntryId } from '../../1-core/values/entry-ids';
import { carriedRules } from '../../2-rules/catalogue/active-rules';
import type { Setup } from '../../2-rules/engine/state';
import { WITHDRAW } from '../../2-rules/entries/tactics';
import { RULE_SETS } from '../../2-rules/rule-sets/rule-sets';
import type { Witness } from './witness';

const ENTRIES = Object.values(RULE_SETS).map(({ catalogue }) => catalogue);
const IN_PLAIN_SIGHT = [...ENTRIES.flatMap(({ conditions }) => conditions), WITHDRAW].map(({ id }) => id);
const HARMS = ENTRIES.flatMap(({ abilities }) => abilities.flatMap(({ id, afflicts }) => (afflicts ? [id] : [])));

/**
 * What the players can put a name to, of all that befalls a unit. It is worked out from the scouted units alone, so
 * that what they are told is the same whatever the others carry. A gift is an ability, a boon or a piece of gear.
 */
export class KnownCauses {
  private readonly scouted: [number[], number[]] = [[], []];
  private readonly gifts: [EntryId[], EntryId[]];

  constructor(
    witness: Witness,
    private readonly setup: Setup,
  ) {
    const { units, custom } = setup;
    for (const [force, { side }] of units.entries()) if (witness.knows(force)) this.scouted[side].push(force);
    const giftsOf = (forces: number[]): EntryId[] => {
      const held = forces.flatMap((force) => units[force] ?? []);
      const rules = held.flatMap((unit) => carriedRules(unit, unit.leader ?? null, custom));
      return [...new Set(rules.flatMap((rule) => giftBehind(rule) ?? []))];
    };
    this.gifts = [giftsOf(this.scouted[0]), giftsOf(this.scouted[1])];
  }

  scoutedEnemiesOf(force: number): number[] {
    return this.scouted[this.sideOf(force) === 0 ? 1 : 0];
  }

  enemyGifts(force: number): EntryId[] {
    return this.gifts[this.sideOf(force) === 0 ? 1 : 0];
  }

  /** Whether the entry behind an effect on a unit is the field itself, or a gift that they know to be there. */
  explains(force: number, key: EntryId): boolean {
    if (IN_PLAIN_SIGHT.includes(key) || this.enemyGifts(force).includes(key)) return true;
    // A unit's own poison does not explain the poison in its wounds.
    return !HARMS.includes(key) && this.gifts[this.sideOf(force)].includes(key);
  }

  /** The same for a term in one of its sums, most of which come from no gift at all. */
  explainsTerm(force: number, term: Term): boolean {
    const gift = giftBehind(term);
    return gift === null || this.explains(force, gift);
  }

  sideOf(force: number): 0 | 1 {
    return this.setup.units[force]?.side ?? 0;
  }
}

/** The gift that it comes from, or null. */
export function giftBehind({ source }: Pick<Term, 'source'>): EntryId | null {
  return source?.kind === 'ability' || source?.kind === 'boon' || source?.kind === 'gear' ? source.key : null;
}
