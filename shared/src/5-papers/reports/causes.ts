import { AFFLICTIONS } from '../../2-rules/catalogue/abilities/afflictions';
import { carriedRules } from '../../2-rules/catalogue/active-rules';
import { ALL_CONDITIONS } from '../../2-rules/catalogue/conditions';
import { abilitiesWith, boonsWith } from '../../2-rules/catalogue/custom';
import { RESOURCES } from '../../2-rules/catalogue/resources';
import { WITHDRAW } from '../../2-rules/catalogue/tactics';
import type { Setup } from '../../2-rules/engine/state';
import { ailmentTerms } from '../../2-rules/figures/troop-figures';
import type { Witness } from './witness';

const IN_PLAIN_SIGHT = [...ALL_CONDITIONS, WITHDRAW].map(({ name }) => name);
const HARMS = AFFLICTIONS.map(({ name }) => name);

/**
 * What the players can put a name to, of all that befalls a unit. It is worked out from the scouted units alone, so
 * that what they are told is the same whatever the others carry. A gift is an ability, a boon or a piece of gear.
 */
export class KnownCauses {
  private readonly everyGift: string[];
  private readonly scouted: [number[], number[]] = [[], []];
  private readonly gifts: [string[], string[]];

  constructor(
    witness: Witness,
    private readonly setup: Setup,
  ) {
    const { units, custom } = setup;
    this.everyGift = [...abilitiesWith(custom), ...boonsWith(custom), ...RESOURCES].map(({ name }) => name);
    for (const [force, { side }] of units.entries()) if (witness.knows(force)) this.scouted[side].push(force);
    const giftsOf = (forces: number[]): string[] => {
      const held = forces.flatMap((force) => units[force] ?? []);
      return [
        ...new Set(held.flatMap((unit) => carriedRules(unit, unit.leader ?? null, custom).map(({ name }) => name))),
      ];
    };
    this.gifts = [giftsOf(this.scouted[0]), giftsOf(this.scouted[1])];
  }

  scoutedEnemiesOf(force: number): number[] {
    return this.scouted[this.sideOf(force) === 0 ? 1 : 0];
  }

  enemyGifts(force: number): string[] {
    return this.gifts[this.sideOf(force) === 0 ? 1 : 0];
  }

  /** Whether the source of an effect on a unit is the field itself, or a gift that they know to be there. */
  explains(force: number, source: string): boolean {
    if (namesOneOf(IN_PLAIN_SIGHT, source) || namesOneOf(this.enemyGifts(force), source)) return true;
    // A unit's own poison does not explain the poison in its wounds.
    return !namesOneOf(HARMS, source) && namesOneOf(this.gifts[this.sideOf(force)], source);
  }

  /** The same for a term in one of its sums, most of which come from no gift at all. */
  explainsTerm(force: number, label: string): boolean {
    const ailments = ailmentTerms(this.setup.units[force] ?? {}).map((term) => term.label);
    return !this.isGift(label) || ailments.includes(label) || this.explains(force, label);
  }

  isGift(label: string): boolean {
    return namesOneOf(this.everyGift, label);
  }

  private sideOf(force: number): 0 | 1 {
    return this.setup.units[force]?.side ?? 0;
  }
}

/** A label is an entry's name, and may go on to qualify it, as "Merciless (General)". */
export function namesOneOf(names: readonly string[], label: string): boolean {
  return names.some((name) => label === name || label.startsWith(`${name} (`) || label.startsWith(`${name},`));
}
