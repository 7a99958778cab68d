import { refuse } from '../../1-core/values/result';
import { declare } from '../engine/declare';
import { Field } from '../engine/field';
import type { Fighter } from '../engine/fighter';
import { handOver } from '../engine/orders';
import { anyoneShoots, playOn, playOut } from '../engine/round';
import { type BattleState, MAX_ROUNDS, type Plan, type SideIndex } from '../engine/state';
import { SIZE_TABLE } from '../troops/sizes';
import { type UnitForecast, UnitTally } from './tally';
import { TrialDice } from './trial-dice';

export const DEFAULT_TRIALS = 10_000;
export const MAX_TRIALS = 10_000_000;

export interface ForecastPlan extends Plan {
  /** After the present round, the built-in commander takes over the units that it does not already play. */
  thenAuto?: boolean;
}

/** The average cost of the battle to a side. */
export interface ExpectedLoss {
  bp: number;
  economy: number;
  loyalty: number;
  stability: number;
}

export interface Forecast {
  trials: number;
  wins: [number, number];
  /** Stalemates included. */
  draws: number;
  stalemates: number;
  /** How many trials ended in each round; the first item is round 1. */
  rounds: number[];
  meanRounds: number;
  losses: [ExpectedLoss, ExpectedLoss];
  /** In the order of the battle's units. Spawn raised in a trial are not counted. */
  units: UnitForecast[];
}

/** Plays a battle out from its present state, many times over and a slice at a time, with the engine of real play. */
export class Forecaster {
  trials = 0;
  private readonly field: Field;
  private readonly dice: TrialDice;
  private readonly tallies: UnitTally[];
  private readonly rounds: Int32Array;
  /** Those who follow the GM's orders for one round only. */
  private readonly relieved: Fighter[];
  private firstWins = 0;
  private secondWins = 0;
  private stalemates = 0;

  /** With one seed, trial N has the same dice whatever the state and the plan. */
  constructor(state: BattleState, plan: ForecastPlan = { auto: 'all' }, seed = 1) {
    this.dice = new TrialDice(seed);
    this.field = new Field(pastTheOpening(state, plan), this.dice);
    handOver(this.field, plan);
    declareOnce(this.field);
    this.relieved = plan.thenAuto ? this.field.fighters.filter(({ auto }) => !auto) : [];
    this.tallies = state.setup.units.map((unit) => new UnitTally(unit));
    this.rounds = new Int32Array(Math.max(MAX_ROUNDS, state.progress.round) + 1);
  }

  run(trials: number): this {
    if (!Number.isInteger(trials) || trials < 0 || this.trials + trials > MAX_TRIALS) {
      refuse(`Ask for a whole number of trials, up to ${MAX_TRIALS.toLocaleString('en')}`, 'trials');
    }
    for (let left = trials; left > 0; left--) this.trial();
    return this;
  }

  /** Plays the next trial, and returns who won it. */
  trial(): SideIndex | null {
    const { field, tallies } = this;
    this.dice.begin(this.trials++);
    field.reset();
    if (this.relieved.length > 0) this.playUntilRelieved();
    const result = playOut(field);

    const { round, fighters } = field;
    if (result.winner === 0) this.firstWins++;
    else if (result.winner === 1) this.secondWins++;
    else if (result.ending === 'stalemate') this.stalemates++;
    this.rounds[round - 1] = (this.rounds[round - 1] ?? 0) + 1;
    for (const self of fighters) tallies[self.index]?.count(self, result);
    return result.winner;
  }

  report(): Forecast {
    const { trials, firstWins, secondWins, stalemates } = this;
    const rounds = [...this.rounds.subarray(0, this.rounds.findLastIndex((count) => count > 0) + 1)];
    const units = this.tallies.map((tally) => tally.report(trials));
    return {
      trials,
      wins: [firstWins, secondWins],
      draws: trials - firstWins - secondWins,
      stalemates,
      rounds,
      meanRounds: rounds.reduce((sum, count, place) => sum + count * (place + 1), 0) / Math.max(1, trials),
      losses: [this.lossOf(0, units), this.lossOf(1, units)],
      units,
    };
  }

  private playUntilRelieved(): void {
    const { field } = this;
    const { round } = field;
    for (const self of this.relieved) self.auto = false;
    while (field.result === null && field.round === round) playOn(field);
    for (const self of field.fighters) self.auto = true;
    field.commanded = true;
  }

  private lossOf(side: SideIndex, units: UnitForecast[]): ExpectedLoss {
    const loss = { bp: 0, economy: 0, loyalty: 0, stability: 0 };
    this.field.start.setup.units.forEach((unit, index) => {
      const forecast = units[index];
      if (!forecast || unit.side !== side) return;
      const chance = forecast.destroyed / Math.max(1, this.trials);
      loss.bp += forecast.bpLost;
      for (const attribute of ['economy', 'loyalty', 'stability'] as const) {
        loss[attribute] += chance * SIZE_TABLE[unit.size].loss[attribute];
      }
    });
    return loss;
  }
}

/** A Tactics phase in which no die is rolled goes the same way in every trial, so it is played only once. */
function pastTheOpening(state: BattleState, plan: Plan): BattleState {
  if (state.progress.phase !== 'tactics' || state.progress.result) return state;
  let rolled = false;
  const field = new Field(state, {
    typed: false,
    roll(count): number {
      rolled = true;
      return count;
    },
  });
  handOver(field, plan);
  playOn(field);
  return rolled ? state : field.store();
}

/** Declarations roll no dice either, so those of the first phase of fighting are made only once. */
function declareOnce(field: Field): void {
  const { phase, result } = field;
  if (result || !(phase === 'melee' || (phase === 'ranged' && anyoneShoots(field, true)))) return;
  declare(field, phase);
  field.keepDeclarations();
}

export function forecast(
  state: BattleState,
  plan: ForecastPlan,
  { trials = DEFAULT_TRIALS, seed = 1 }: { trials?: number; seed?: number } = {},
): Forecast {
  return new Forecaster(state, plan, seed).run(trials).report();
}

/** Half the width of a 95% interval (Wilson's) round `count / trials`, as a fraction. */
export function marginOfError(count: number, trials: number): number {
  if (trials === 0) return 1;
  const z = 1.96;
  return (z * Math.sqrt((count * (trials - count)) / trials + (z * z) / 4)) / (trials + z * z);
}
