import { play } from '@warledger/shared/2-rules/engine/play';
import { Forecaster } from '@warledger/shared/2-rules/forecast/forecaster';
import type { Scenario } from '@warledger/shared/2-rules/forecast/scenario';
import { TrialDice } from '@warledger/shared/2-rules/forecast/trial-dice';
import { duel, mixedBattle } from './armies';
import { bareDuels } from './bare-duel';
import { bestTimes, type Measurement } from './measure';

const BARE_DUELS = 2_000_000;
const DUELS = 200_000;
const SIX_A_SIDE = { unitsASide: 6, trials: 10_000 };
const LIMITS = { duel: 14.8, sixASide: 299 };
const BATTLES = [
  SIX_A_SIDE,
  { unitsASide: 12, trials: 3000 },
  { unitsASide: 25, trials: 1500 },
  { unitsASide: 50, trials: 750 },
];

/** What a forecast costs, each time from building the battle to its report. */
export function measureForecasts(): Measurement[] {
  return [...measureMassCombat(), ...measurePathfinder()];
}

function measureMassCombat(): Measurement[] {
  const battles = BATTLES.map((battle) => ({ ...battle, scenario: mixedBattle(battle.unitsASide) }));
  const [bareTime = 0, duelTime = 0, ...battleTimes] = bestTimes([
    (): void => void bareDuels(BARE_DUELS, 7),
    forecasting(duel(), DUELS),
    ...battles.map(({ scenario, trials }) => forecasting(scenario, trials)),
  ]);
  const bare = bareTime / BARE_DUELS;
  const trialTimes = battles.map(({ trials }, place) => (battleTimes[place] ?? 0) / trials);
  const attackTimes = battles.map(({ scenario }, place) => (trialTimes[place] ?? 0) / attacksInATrial(scenario));
  const against = multiplesOf(bare);
  return [
    against('The bare duel', bare),
    against('The same duel through the engine', duelTime / DUELS, LIMITS.duel),
    against('Six a side, with the built-in commander', trialTimes[0] ?? 0, LIMITS.sixASide),
    ...battles.map(({ unitsASide }, place) => ({
      name: `One attack at ${unitsASide} a side`,
      cost: microseconds(attackTimes[place] ?? 0),
      ratio: (attackTimes[place] ?? 0) / (attackTimes[0] ?? 1),
      baseline: 'one at 6 a side',
      limit: 2,
    })),
  ];
}

function measurePathfinder(): Measurement[] {
  const [bareTime = 0, duelTime = 0, battleTime = 0] = bestTimes([
    (): void => void bareDuels(BARE_DUELS, 7),
    forecasting(duel('pathfinder'), DUELS),
    forecasting(mixedBattle(SIX_A_SIDE.unitsASide, 'pathfinder'), SIX_A_SIDE.trials),
  ]);
  const against = multiplesOf(bareTime / BARE_DUELS);
  return [
    against('The bare duel, in turns with Pathfinder', bareTime / BARE_DUELS),
    against('A Pathfinder duel through the engine', duelTime / DUELS, LIMITS.duel),
    against('Six Pathfinder armies a side', battleTime / SIX_A_SIDE.trials, LIMITS.sixASide),
  ];
}

function multiplesOf(bare: number): (name: string, time: number, limit?: number) => Measurement {
  return (name, time, limit) => ({
    name,
    cost: microseconds(time),
    ratio: time / bare,
    baseline: 'the bare duel',
    limit,
  });
}

function forecasting({ state, plan }: Scenario, trials: number): () => void {
  return () => void new Forecaster(state, plan).run(trials).report();
}

function attacksInATrial({ state, plan }: Scenario): number {
  const samples = 40;
  const events = Array.from({ length: samples }, (_, trial) => play(state, plan, new TrialDice(1, trial), 'end'))
    .flatMap(({ logs }) => logs)
    .flatMap((log) => log.events);
  return events.filter(({ kind }) => kind === 'attack').length / samples;
}

function microseconds(milliseconds: number): string {
  return `${(milliseconds * 1000).toPrecision(3)} µs`;
}
