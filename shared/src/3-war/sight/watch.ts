import { distance, type Grid, within } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import type { War } from '../campaign/war';
import type { Unit } from '../forces/unit-records';
import { mapOf } from '../map/records';
import { isPlayers } from '../polity/standing';
import type { Spot } from '../realm/records';
import { hexOfSpot, isPlace } from '../realm/spots';
import { unitsBySpot } from '../realm/whereabouts';
import { type Eye, fixedEyes, isUnseen, rangeOf } from './eyes';

/**
 * What the players see of the war as it stands, and then as its columns move. A step can show them nothing new but
 * the column, or what the column sees, so only that is looked at. Its spots are hexes wherever they are on the map.
 */
export class Watch {
  /** Where each unit that is not theirs was last seen. */
  readonly units = new Map<Id<'unit'>, { unit: Unit; spot: Spot }>();
  readonly hexes = new Set<Hex>();
  private readonly eyes = new Map<Spot, Eye[]>();
  private readonly strangers = new Map<Spot, Unit[]>();
  private readonly grid: Grid | undefined;
  private longestRange = 0;

  constructor(private readonly war: War) {
    this.grid = mapOf(war)?.grid;
    for (const [spot, eye] of fixedEyes(war)) this.post(eye, this.onMap(spot));
    for (const [spot, units] of unitsBySpot(war)) for (const unit of units) this.enter(unit, this.onMap(spot));
    for (const spot of this.eyes.keys()) this.lookFrom(spot);
  }

  /** Null is a road off the map, where nothing sees or is seen. */
  follow(column: readonly Unit[], from: Spot | null, to: Spot | null): void {
    if (from) this.leave(column, this.onMap(from));
    if (!to) return;
    const spot = this.onMap(to);
    for (const unit of column) this.enter(unit, spot);
    if (this.eyes.has(spot)) this.lookFrom(spot);
    else if (this.isOverlooked(spot)) this.notice(spot, false);
  }

  private onMap(spot: Spot): Spot {
    return hexOfSpot(this.war, spot) ?? spot;
  }

  private enter(unit: Unit, spot: Spot): void {
    if (isPlayers(this.war, unit.polity)) this.post({ id: unit.id, range: rangeOf(this.war, unit) }, spot);
    else addTo(this.strangers, spot, unit);
  }

  private post(eye: Eye, spot: Spot): void {
    addTo(this.eyes, spot, eye);
    this.longestRange = Math.max(this.longestRange, eye.range);
  }

  private leave(column: readonly Unit[], spot: Spot): void {
    takeFrom(this.eyes, spot, column);
    takeFrom(this.strangers, spot, column);
  }

  private rangeAt(spot: Spot): number {
    return this.eyes.get(spot)?.reduce((most, { range }) => Math.max(most, range), 0) ?? -1;
  }

  private lookFrom(spot: Spot): void {
    this.notice(spot, true);
    if (!this.grid || isPlace(spot)) return;
    for (const hex of within(this.grid, spot, this.rangeAt(spot))) {
      this.hexes.add(hex);
      this.notice(hex, false);
    }
  }

  private isOverlooked(spot: Spot): boolean {
    const { grid } = this;
    // Whatever is in sight now is among the hexes that have been seen, which rules out most of the map at once.
    if (!grid || isPlace(spot) || !this.hexes.has(spot)) return false;
    return within(grid, spot, this.longestRange).some((hex) => this.rangeAt(hex) >= distance(grid, hex, spot));
  }

  private notice(spot: Spot, closeBy: boolean): void {
    const strangers = this.strangers.get(spot);
    if (!strangers) return;
    for (const unit of strangers) if (closeBy || !isUnseen(this.war, unit)) this.units.set(unit.id, { unit, spot });
  }
}

function addTo<Item>(lists: Map<Spot, Item[]>, spot: Spot, item: Item): void {
  if (!lists.get(spot)?.push(item)) lists.set(spot, [item]);
}

function takeFrom<Item extends { id: string }>(lists: Map<Spot, Item[]>, spot: Spot, column: readonly Unit[]): void {
  const left = lists.get(spot)?.filter((item) => !column.some(({ id }) => id === item.id));
  if (left?.length) lists.set(spot, left);
  else lists.delete(spot);
}
