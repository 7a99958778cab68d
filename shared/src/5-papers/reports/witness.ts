import { sameName } from '../../1-core/text/names';
import { labelsOf } from '../../2-rules/engine/labels';
import type { BattleResult, SideIndex } from '../../2-rules/engine/state';
import { automaticBattleName, automaticSideName, bySide, SIDE_ROLES } from '../../3-war/battle/naming';
import type { Report, ReportedUnit } from '../../3-war/battle/report';
import { verdictOf } from '../../3-war/battle/verdict';
import type { War } from '../../3-war/campaign/war';
import type { Reveal } from '../../3-war/forces/unit-records';
import { mentions } from '../history/search';
import { renumberer, unitNames } from './numbering';
import type { Audience } from './printout';
import { isOpenTo, sightOf } from './secrets';

const UNKNOWN_SIDE = 'An unknown enemy';
const UNKNOWN_FORCE = 'an unknown force';

export interface WitnessedBattle extends Pick<Report, 'name' | 'place' | 'sides'> {
  forces: readonly Pick<ReportedUnit, 'side' | 'unit' | 'name' | 'polity' | 'revealed' | 'spawnOf'>[];
}

/** The GM's present word on a unit outranks what a report kept, so a slip can be taken back. */
export function revealedNow(war: War, { unit, revealed }: Pick<ReportedUnit, 'unit' | 'revealed'>): Reveal {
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
    private readonly field: WitnessedBattle,
  ) {
    const { forces } = field;
    this.sights = forces.map((force) => sightOf(war, audience, { ...force, revealed: revealedNow(war, force) }));
    this.tookPart = forces.some(({ polity }) => isOpenTo(war, audience, polity));
    this.unheardOf = this.namesUnheardOf();
    const sides = bySide((side) => this.nameOfSide(side));
    this.names = { sides, units: this.namesOfUnits(war, sides) };
    this.title = this.nameOfBattle();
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

  /** The polities of those forces, by the names that they fought under. */
  politiesOn(side: SideIndex): WitnessedBattle['sides'][number]['polities'] {
    const seen = new Set(this.seenOn(side).map((force) => this.field.forces[force]?.polity));
    return [...seen].flatMap((polity) => this.field.sides[side].polities.find(({ id }) => id === polity) ?? []);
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

  /** Whether words that the GM typed name nobody whom they have not heard of. */
  mayRead(text: string): boolean {
    return !this.unheardOf.some((name) => mentions(text, name));
  }

  private namesUnheardOf(): string[] {
    const { forces, sides } = this.field;
    if (forces.every((_, force) => this.sees(force))) return [];
    const heard = [...forces.filter((_, force) => this.sees(force)), ...this.politiesOn(0), ...this.politiesOn(1)];
    const everyone = new Set([...forces, ...sides.flatMap(({ polities }) => polities)].map(({ name }) => name));
    return [...everyone].filter(
      (name) => !heard.some((each) => sameName(each.name, name) || mentions(each.name, name)),
    );
  }

  /** An automatic name lists every polity on the side, so the players' is made again from those that they see. */
  private nameOfSide(side: SideIndex): string {
    const { name, polities } = this.field.sides[side];
    if (this.audience === 'gm') return name;
    if (this.seenOn(side).length === 0) return UNKNOWN_SIDE;
    const names = polities.map((polity) => polity.name);
    // Reinforcements add polities to a side that already has its name.
    const automatic = [...SIDE_ROLES, ...names.map((_, last) => automaticSideName(names.slice(0, last + 1), side))];
    if (!automatic.includes(name) && this.mayRead(name)) return name;
    return automaticSideName(
      this.politiesOn(side).map((polity) => polity.name),
      side,
    );
  }

  private nameOfBattle(): string {
    const { name, place, sides } = this.field;
    if (this.audience === 'gm') return name;
    const automatic = automaticBattleName(null, sides);
    if (name !== automatic && this.mayRead(name)) return name;
    return automaticBattleName(place, [{ name: this.names.sides[0] }, { name: this.sideInProse(1) }]);
  }

  /** Only those in sight are told apart, since a "#2" would give away a hidden namesake. */
  private namesOfUnits(war: War, sides: [string, string]): string[] {
    const { forces } = this.field;
    const here = forces.map(({ name }, force) => ({ name, known: this.sees(force) }));
    const renumbered = renumberer(() => [...here, ...unitNames(war, this.audience)]);
    // Spawn are named after the unit that began their line.
    const nameInSight = ({ name, spawnOf }: WitnessedBattle['forces'][number]): string => {
      const maker = spawnOf === undefined ? undefined : forces[spawnOf];
      if (spawnOf === undefined || !maker) return renumbered(name);
      if (maker.spawnOf !== undefined) return nameInSight(maker);
      return this.sees(spawnOf) ? `${renumbered(maker.name)} spawn` : 'Spawn';
    };
    const seen = forces
      .filter((_, force) => this.sees(force))
      .map((force) => ({
        side: force.side,
        name: isOpenTo(war, this.audience, force.polity) ? force.name : nameInSight(force),
      }));
    const labels = labelsOf({ sides: bySide((side) => ({ name: sides[side] })), units: seen });
    return this.field.forces.map((_, force) => (this.sees(force) && labels.shift()) || UNKNOWN_FORCE);
  }
}
