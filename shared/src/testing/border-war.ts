import { type Hex, hexIn } from '../1-core/hexes/hex';
import type { Id } from '../1-core/values/ids';
import type { DraftOptions } from '../3-war/campaign/draft';
import { hexOf } from '../3-war/realm/whereabouts';
import type { InputOf } from '../6-app/registry/actions';
import { Table } from './table';

/** The hex in this row of a map that is one hex wide. */
export const row = (number: number): Hex => hexIn(1, number);

/** Aldmark's Keep in row 1, and Gravemarch's Ford in row 5 and Barrow in row 9. Ford has 4 of walls, 1 of water and 4 other. */
export class BorderWar extends Table {
  readonly keep = this.act('place.add', { name: 'Keep', polity: this.home });
  readonly ford = this.act('place.add', { name: 'Ford', polity: this.foe });
  readonly barrow = this.act('place.add', { name: 'Barrow', polity: this.foe });

  constructor({ mapped = true, columns = 1 } = {}) {
    super();
    const place = this.ford;
    this.act('place.build', { place, building: 'city-wall', count: 4, free: true });
    for (const building of ['moat', 'fort'] as const) this.act('place.build', { place, building, free: true });
    if (!mapped) return;
    this.act('map.create', { grid: { top: 'flat', offset: 'even', columns, rows: 9 } });
    for (const [index, each] of [this.keep, this.ford, this.barrow].entries()) {
      this.act('place.pin', { place: each, hex: row(1 + 4 * index) });
    }
  }

  hexOf(unit: Id<'unit'>): Hex | null {
    return hexOf(this.war, this.war.get(unit));
  }

  /** Gives what stopped the clock. */
  advance(options?: DraftOptions): string[] {
    return this.act('time.advance', { from: this.war.day }, options).decisions;
  }

  /** Begins a planned battle, ends it by rulings, and applies its aftermath. */
  decide(
    battle: Id<'battle'>,
    rulings: InputOf<'battle.intervene'>['ruling'][],
    rest: Partial<InputOf<'battle.conclude'>> = {},
  ): Id<'report'> {
    this.act('battle.begin', { battle, trials: 0 });
    this.rule(battle, ...rulings);
    return this.act('battle.conclude', { battle, ...rest }).report;
  }
}
