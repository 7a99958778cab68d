import { idsOf } from '../1-core/values/entry-ids';
import type { Id } from '../1-core/values/ids';
import { unitFigures } from '../3-war/forces/unit-figures';
import { Table } from './table';

/** A commander with room for two boons. */
export const ORSA = { name: 'Orsa', level: 6, charisma: 2, soldier: 5, leadership: 8 };

/** The same two polities under Pathfinder, with 500 BP each. Months end in weeks 5 and 9. */
export class Kingdom extends Table {
  constructor(seed = 1) {
    super(seed, 'pathfinder');
    this.act('treasury.correct', { polity: this.home, label: 'Dowry', amount: 480 });
    this.act('treasury.correct', { polity: this.foe, label: 'Dowry', amount: 500 });
  }

  town(standing: Record<Lowercase<string>, number>): Id<'place'> {
    const place = this.act('place.add', { name: 'Ford', polity: this.home });
    this.act('place.setBuildings', {
      place,
      buildings: idsOf(standing).map((key) => ({ key, count: standing[key] ?? 0 })),
    });
    return place;
  }

  figures(unit: Id<'unit'>): Record<string, number> {
    const figures = unitFigures(this.war, this.war.get(unit));
    return Object.fromEntries(Object.entries(figures).map(([name, { value }]) => [name, value]));
  }

  /** What each of so many weeks takes from the treasury. */
  costs(weeks: number): number[] {
    return Array.from({ length: weeks }, () => {
      const before = this.treasury;
      this.days(7);
      return before - this.treasury;
    });
  }
}
