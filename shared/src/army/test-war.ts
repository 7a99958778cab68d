import type { ActionName, InputOf } from '../campaign/actions';
import type { DraftOptions } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import { perform } from '../campaign/perform';
import { Playthrough } from '../campaign/playthrough';
import type { Failure } from '../campaign/result';
import type { Entry } from '../chronicle/records';
import { unitFigures } from './figures';

export const ALDMARK = 'polity:1';
export const PIKES = { name: 'Pikes', size: 'V', hd: 2, ac: 14 } as const;
export const LEVY = { name: 'Levy', size: 'III', hd: 2, ac: 12 } as const;
export const OVERRULE = { overrule: true };

/** For tests: two polities with no income, and short ways to raise their troops and read their figures. */
export class Aldmark extends Playthrough {
  constructor(treasury = 20) {
    super({
      name: 'Test',
      polities: [
        { name: 'Aldmark', treasury },
        { name: 'Gravemarch', treasury: 20 },
      ],
    });
  }

  get enemy(): Id<'polity'> | undefined {
    return this.war.all('polity')[1]?.id;
  }

  get lastEntry(): Entry | undefined {
    return this.war.all('entry').at(-1);
  }

  raise(troops: InputOf<'unit.muster'>['troops'], polity: Id<'polity'> = ALDMARK): Id<'unit'> {
    return this.act('unit.muster', { polity, troops, paid: false }, OVERRULE);
  }

  commission(fields: Partial<InputOf<'commander.create'>> = {}): Id<'commander'> {
    return this.act('commander.create', { polity: ALDMARK, name: 'Ysolde', level: 5, leadership: 12, ...fields });
  }

  build(building: string): void {
    const place = this.act('place.add', { name: 'Ford', polity: ALDMARK });
    this.act('place.build', { place, building, free: true });
  }

  failure<N extends ActionName>(name: N, input: InputOf<N>, options?: DraftOptions): Failure | undefined {
    const result = perform(this.war, name, input, options);
    return result.ok ? undefined : result.failure;
  }

  figures(unit: Id<'unit'>): Record<string, number> {
    const figures = unitFigures(this.war, this.war.get(unit));
    return Object.fromEntries(Object.entries(figures).map(([name, { value }]) => [name, value]));
  }

  treasury(polity: Id<'polity'> = ALDMARK): number {
    return this.war.get(polity).treasury;
  }
}
