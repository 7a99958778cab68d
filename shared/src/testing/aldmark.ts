import type { Id } from '../1-core/values/ids';
import type { BuildingKey } from '../2-rules/catalogue/building-effects';
import type { ChronicleEntry } from '../3-war/campaign/chronicle';
import { unitFigures } from '../3-war/forces/unit-figures';
import type { InputOf } from '../6-app/registry/actions';

import { TestWar } from './test-war';

export const ALDMARK = 'polity:1';
export const OVERRULE = { overrule: true };

/** Short ways to muster troops, give them commanders and read their figures. Gravemarch has 20 BP too. */
export class Aldmark extends TestWar {
  constructor(treasury = 20) {
    super({ treasury }, 1, 20);
  }

  get lastEntry(): ChronicleEntry | undefined {
    return this.war.all('entry').at(-1);
  }

  muster(troops: InputOf<'unit.muster'>['troops'], polity: Id<'polity'> = ALDMARK): Id<'unit'> {
    return this.act('unit.muster', { polity, troops, paid: false }, OVERRULE);
  }

  commission(fields: Partial<InputOf<'commander.create'>> = {}): Id<'commander'> {
    return this.act('commander.create', { polity: ALDMARK, name: 'Ysolde', level: 5, leadership: 12, ...fields });
  }

  build(building: BuildingKey): void {
    const place = this.act('place.add', { name: 'Ford', polity: ALDMARK });
    this.act('place.build', { place, building, free: true });
  }

  figures(unit: Id<'unit'>): Record<string, number> {
    const figures = unitFigures(this.war, this.war.get(unit));
    return Object.fromEntries(Object.entries(figures).map(([name, { value }]) => [name, value]));
  }

  treasuryOf(polity: Id<'polity'>): number {
    return this.war.get(polity).treasury;
  }
}
