import { play } from '@warledger/shared/2-rules/engine/play';
import { Forecaster } from '@warledger/shared/2-rules/forecast/forecaster';
import type { Scenario } from '@warledger/shared/2-rules/forecast/scenario';
import { TrialDice } from '@warledger/shared/2-rules/forecast/trial-dice';
import { duel, mixedBattle } from './armies';
import { bareDuels } from './bare-duel';
import { bestTimes, type Measurement } from './measure';

const BARE_DUELS = 2_000_000;
const DUELS = 200_000;
const BATTLES = [
  { unitsASide: 6, trials: 10_000 },
  { unitsASide: 12, trials: 3000 },
  { unitsASide: 25, trials: 1500 },
  { unitsASide: 50, trials: 750 },
];

/** What a forecast costs, each time from building the battle to its report. */
export function measureForecasts(): Measurement[] {
  const battles = BATTLES.map((battle) => ({ ...battle, scenario: mixedBattle(battle.unitsASide) }));
  const [bareTime = 0, duelTime = 0, ...battleTimes] = bestTimes([
    (): void => void bareDuels(BARE_DUELS, 7),
    forecasting(duel(), DUELS),
    ...battles.map(({ scenario, trials }) => forecasting(scenario, trials)),
  ]);
  const bare = bareTime / BARE_DUELS;
  const trialTimes = battles.map(({ trials }, place) => (battleTimes[place] ?? 0) / trials);
  const attackTimes = battles.map(({ scenario }, place) => (trialTimes[place] ?? 0) / attacksInATrial(scenario));
  const against = (name: string, time: number, limit?: number): Measurement => ({
    name,
    cost: microseconds(time),
    ratio: time / bare,
    baseline: 'the bare duel',
    limit,
  });
  return [
    against('The bare duel', bare),
    against('The same duel through the engine', duelTime / DUELS, 14.8),
    against('Six a side, with the built-in commander', trialTimes[0] ?? 0, 299),
    ...battles.map(({ unitsASide }, place) => ({
      name: `One attack at ${unitsASide} a side`,
      cost: microseconds(attackTimes[place] ?? 0),
      ratio: (attackTimes[place] ?? 0) / (attackTimes[0] ?? 1),
      baseline: 'one at 6 a side',
      limit: 2,
    })),
  ];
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
