import type { z } from 'zod';
import { ScriptedDice } from '../1-core/dice/scripted-dice';
import { intervene, interventionSchema } from '../2-rules/engine/intervene';
import type { BattleEvent, EventOf, PhaseLog } from '../2-rules/engine/log';
import { type Played, play, type Span } from '../2-rules/engine/play';
import { type BattleState, battleStateSchema, type Order, type Plan } from '../2-rules/engine/state';
import { type UnitView, viewBattle } from '../2-rules/engine/view';
import { scenarioFrom } from '../5-papers/scenarios/read-scenario';
import type { ScenarioFile } from '../5-papers/scenarios/scenario-schema';

type FileSide = ScenarioFile['sides'][0];
type Units = Partial<FileSide['units'][number]> | Partial<FileSide['units'][number]>[];

interface Muster extends Omit<ScenarioFile, 'sides'> {
  red?: Units;
  blue?: Units;
  redSide?: Omit<FileSide, 'units'>;
  blueSide?: Omit<FileSide, 'units'>;
}

const USUAL: Record<string, object> = {
  'mass-combat': { size: 'V', hd: 2, ac: 14 },
  pathfinder: { size: 'Medium', cr: 4 },
};

/**
 * A tiny battle on scripted dice, for tests. Unless told otherwise each unit is a cohort with 16 hp, OM +4, AC 14
 * and Morale 12, so a 15 deals 5, a 2 misses and a 1 costs 9; orders are fixed, and there are no rout checks.
 * Under Pathfinder each is an army of ACR 4 with 22 hp, the same OM and DV, and Morale 0.
 * The state goes through JSON between phases, as it does through a restart.
 */
export class Skirmish {
  state: BattleState;
  readonly logs: PhaseLog[] = [];
  private readonly plan: Plan;

  constructor({ red = {}, blue = {}, redSide, blueSide, ...rest }: Muster = {}) {
    const side = (name: string, units: Units, more: object = {}): object => ({
      name,
      ...more,
      units: [units].flat().map((unit) => ({ name, ...USUAL[rest.ruleSet ?? 'mass-combat'], ...unit })),
    });
    const sides = [side('Red', red, redSide), side('Blue', blue, blueSide)];
    const scenario = scenarioFrom({ orders: 'fixed', ...rest, rules: { routChecks: 'off', ...rest.rules }, sides });
    this.state = scenario.state;
    this.plan = scenario.plan;
  }

  /** Plays the rest of the round, which must use exactly these dice. */
  round(totals: number[], ...orders: Order[]): this {
    return this.play('round', totals, orders);
  }

  phase(totals: number[], ...orders: Order[]): this {
    return this.play('phase', totals, orders);
  }

  rule(intervention: z.input<typeof interventionSchema>, totals: number[] = []): this {
    return this.roll(totals, (dice) => intervene(this.state, interventionSchema.parse(intervention), dice));
  }

  get hp(): number[] {
    return this.state.progress.units.map(({ hp }) => hp);
  }

  get statuses(): string[] {
    return this.state.progress.units.map(({ status = 'standing' }) => status);
  }

  events<K extends BattleEvent['kind']>(kind: K): EventOf<K>[] {
    return this.logs.flatMap(({ events }) => events).filter((event): event is EventOf<K> => event.kind === kind);
  }

  view(unit: number, ...orders: Order[]): UnitView | undefined {
    return viewBattle(this.state, this.withStanding(orders)).units[unit];
  }

  private withStanding(orders: Order[]): Order[] {
    const standing = this.plan.orders ?? [];
    const merged = orders.map((order) => ({ ...standing.find(({ unit }) => unit === order.unit), ...order }));
    return [...standing.filter(({ unit }) => !orders.some((order) => order.unit === unit)), ...merged];
  }

  private play(span: Span, totals: number[], orders: Order[]): this {
    return this.roll(totals, (dice) =>
      play(this.state, { ...this.plan, orders: this.withStanding(orders) }, dice, span),
    );
  }

  private roll(totals: number[], work: (dice: ScriptedDice) => Played): this {
    const dice = new ScriptedDice(totals);
    const { state, logs } = work(dice);
    if (dice.left.length > 0) throw new Error(`The script's last dice were not rolled: ${dice.left.join(', ')}`);
    this.state = battleStateSchema.parse(JSON.parse(JSON.stringify(state)));
    this.logs.push(...logs);
    return this;
  }
}
