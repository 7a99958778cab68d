import type { EntryId } from '../1-core/values/entry-ids';
import type { Id } from '../1-core/values/ids';
import type { Failure } from '../1-core/values/result';
import { TROOP_DEFAULTS } from '../2-rules/mass-combat/troops';
import type { RuleSetId } from '../2-rules/model/shapes';
import type { Troops } from '../2-rules/model/troops';
import { PATHFINDER } from '../2-rules/pathfinder/rule-set';
import { freshUnit } from '../3-war/forces/unit';
import type { Unit } from '../3-war/forces/unit-records';
import type { Polity } from '../3-war/polity/records';
import { type LedgerRow, ledgerRows } from '../3-war/treasury/ledger';
import type { InputOf } from '../6-app/registry/actions';
import type { Beginning } from '../6-app/registry/begin';
import { perform } from '../6-app/registry/perform';
import { Playthrough } from '../6-app/registry/playthrough';

/** 16 hp, Consumption 2. */
export const PIKES: Troops = { ...TROOP_DEFAULTS, name: 'Pikes', size: 'V', hd: 2, ac: 14 };
/** 8 hp, Consumption 1. */
export const LEVY: Troops = { ...TROOP_DEFAULTS, name: 'Levy', size: 'III', hd: 2, ac: 12 };
/** 40 hp, Consumption 5. */
export const GUARD: Troops = { ...TROOP_DEFAULTS, name: 'Guard', size: 'VII', hd: 4, ac: 16 };

/** Pathfinder's: ACR 4, 22 hp, Consumption 2. */
export const SPEARS: Troops = { ...PATHFINDER.troops.blank, name: 'Spears', cr: 4 };

/** Aldmark with 20 BP and Gravemarch with none. Each has attributes of 10 against DC 20, so a 10 passes a check. */
export class TestWar extends Playthrough {
  readonly home: Id<'polity'>;
  readonly foe: Id<'polity'>;

  constructor(home: Partial<Beginning['polities'][number]> = {}, seed = 1, foeTreasury = 0, ruleSet?: RuleSetId) {
    const polities = [
      { name: 'Aldmark', treasury: 20, ...home },
      { name: 'Gravemarch', treasury: foeTreasury },
    ];
    super({ name: 'Test', polities, ruleSet }, seed);
    [this.home, this.foe] = this.war.all('polity').map(({ id }) => id) as [Polity['id'], Polity['id']];
  }

  get treasury(): number {
    return this.war.get(this.home).treasury;
  }

  raise(troops: Troops, state: Partial<Unit> = {}): Id<'unit'> {
    return this.arrange('Raise', (war) => war.add('unit', { ...freshUnit(troops, this.home), ...state }).id);
  }

  /** Gives a unit a commander who can Live off the Land, and declares it. */
  forage(unit: Id<'unit'>): void {
    const boons: EntryId[] = ['live-off-the-land'];
    this.act('commander.create', { polity: this.home, name: 'Ysolde', level: 5, leadership: 10, boons, unit });
    this.act('unit.set', { units: [unit], livingOffTheLand: true });
  }

  days(days: number): void {
    const until = this.war.day + days;
    while (this.war.day < until)
      this.act('time.advance', { from: this.war.day, days: until - this.war.day, defaults: true });
  }

  /** Closes the week on exactly these dice, each named by its label. */
  closeWeek(dice: Record<string, number> = {}, choices: Partial<InputOf<'time.advance'>> = {}): void {
    const answers = Object.entries(dice).map(([key, total]) => ({ key, total }));
    this.act('time.advance', { from: this.war.day, defaults: true, ...choices }, { typed: { answers, ask: true } });
  }

  failure(...asked: Parameters<TestWar['act']>): Failure | null {
    const result = perform(this.war, ...asked);
    return result.ok ? null : result.failure;
  }

  ledger(polity = this.home): LedgerRow[] {
    return this.war
      .all('posting')
      .filter((posting) => posting.polity === polity)
      .flatMap(ledgerRows);
  }
}
