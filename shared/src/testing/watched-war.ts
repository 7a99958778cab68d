import { hexName } from '../1-core/hexes/hex';
import type { EntryId } from '../1-core/values/entry-ids';
import type { Id } from '../1-core/values/ids';
import { memoriesOf } from '../3-war/exploring/memories';
import type { Unit } from '../3-war/forces/unit-records';
import { look } from '../3-war/sight/look';
import { sightingViews } from '../5-papers/map/sighting-views';
import { MappedWar } from './mapped-war';

/** A war in which Aldmark is the players'. Its usual map is one row of pointy hexes, so that distances can be read off. */
export class WatchedWar extends MappedWar {
  constructor(...[rows = ['p'.repeat(20)], features = { top: 'pointy' }]: ConstructorParameters<typeof MappedWar>) {
    super(rows, features);
    this.act('polity.edit', { polity: this.home, players: true });
  }

  enemy(name: string, at: string, speed = 1, state: Partial<Unit> = {}, ...abilities: EntryId[]): Id<'unit'> {
    return this.unit(name, at, speed, { polity: this.foe, ...state }, ...abilities);
  }

  /** Setting records out is no action, and so nobody has looked yet. */
  open(): void {
    this.arrange('Look', look);
  }

  /** Each as "0401 on 2". */
  get sightings(): string[] {
    return sightingViews(this.war).map(({ hex, place, day }) => `${hex ?? place} on ${day}`);
  }

  get explored(): string[] {
    return memoriesOf(this.war).map(([hex]) => hexName(hex));
  }
}
