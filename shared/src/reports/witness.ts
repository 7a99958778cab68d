import type { Reveal } from '../army/records';
import { bySide } from '../battle/naming';
import type { Force } from '../battle/report';
import { verdictOf } from '../battle/verdict';
import type { War } from '../campaign/war';
import type { BattleResult, SideIndex } from '../engine/state';
import type { Audience } from './printout';
import { isOpenTo, sightOf } from './secrets';

const UNKNOWN_SIDE = 'An unknown enemy';

export interface Field {
  name: string;
  sides: readonly [{ name: string }, { name: string }];
  forces: readonly Pick<Force, 'side' | 'unit' | 'name' | 'polity' | 'revealed'>[];
}

/** The GM's present word on a unit outranks what a report kept, so a slip can be taken back. */
export function revealedNow(war: War, { unit, revealed }: Pick<Force, 'unit' | 'revealed'>): Reveal {
  return (unit && war.find(unit)?.revealed) || revealed;
}

/** A battle as one audience knows it. Forces go by their number in the battle. */
export class Witness {
  readonly sights: Reveal[];
  readonly names: { units: string[]; sides: [string, string] };
  readonly title: string;
  /** Whether a unit of their own is in it. Knowing a unit does not tell them of every battle that it fights. */
  readonly tookPart: boolean;
  private readonly unheardOf: string[];

  constructor(
    war: War,
    readonly audience: Audience,
    private readonly field: Field,
  ) {
    const { name, sides, forces } = field;
    this.sights = forces.map((force) => sightOf(war, audience, { ...force, revealed: revealedNow(war, force) }));
    this.unheardOf = [
      ...forces.filter((_, force) => !this.sees(force)),
      ...sides.filter((_, side) => !forces.some((each, force) => each.side === side && this.sees(force))),
    ].map((each) => each.name);
    const sideName = (side: SideIndex): string => (this.mayRead(sides[side].name) ? sides[side].name : UNKNOWN_SIDE);
    this.names = {
      units: forces.map((each, force) => (this.sees(force) ? each.name : 'an unknown force')),
      sides: bySide(sideName),
    };
    this.tookPart = forces.some(({ polity }) => isOpenTo(war, audience, polity));
    this.title = this.mayRead(name) ? name : 'A battle';
  }

  /** Whether they know of anyone in it. */
  get present(): boolean {
    return this.sights.some((sight) => sight !== 'unknown');
  }

  sees(force: number): boolean {
    return (this.sights[force] ?? 'unknown') !== 'unknown';
  }

  /** Whether its figures are open to them. */
  knows(force: number): boolean {
    return this.sights[force] === 'scouted';
  }

  /** The numbers of the forces on a side that they can see. */
  seenOn(side: SideIndex): number[] {
    return this.field.forces.flatMap((each, force) => (each.side === side && this.sees(force) ? [force] : []));
  }

  verdictOn(result: BattleResult & { rounds: number }): string {
    return verdictOf(
      result,
      bySide((side) => ({ name: this.sideInProse(side) })),
    );
  }

  /** A side's name for the middle of a sentence. */
  sideInProse(side: SideIndex): string {
    const name = this.names.sides[side];
    return name === UNKNOWN_SIDE ? name.toLowerCase() : name;
  }

  /** Whether a free text names nobody whom they have not heard of. */
  mayRead(text: string): boolean {
    return !this.unheardOf.some((name) => text.includes(name));
  }
}
