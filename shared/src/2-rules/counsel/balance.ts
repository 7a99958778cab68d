import { beginBattle } from '../engine/begin';
import type { BattleUnit, Setup, SideIndex } from '../engine/state';
import { Forecaster, marginOfError } from '../forecast/forecaster';
import type { Size } from '../model/sizes';
import type { Troops } from '../model/troops';
import { ruleSetIn } from '../rule-sets/rule-sets';
import { maxHpOf, ratingOf } from '../troops/sizes';
import { type Matchup, type Study, sliceFor } from './study';

/** How near to the chance asked for a proposal must be. */
export const TOLERANCE = 0.05;

const SCOUTING_TRIALS = 1200;
const PROVING_TRIALS = 20_000;
const PROVING_SEED = 2;
const NEAR_ENOUGH = 0.015;
const MOST_SCOUTED = 160;
const PROPOSALS = 3;

export interface ProposedSizes {
  /** The size of each enemy, by its place among the battle's units. */
  sizes: { unit: number; size: Size }[];
  chance: number;
  margin: number;
  /** Whether it stays within the tolerance on other dice too. */
  close: boolean;
}

interface Balance {
  tried: number;
  /** The nearest first. If any is close, only those that are. */
  proposals: ProposedSizes[];
}

/** Each enemy's size, as a place among the rule set's sizes. */
type Sizing = number[];

/** Looks for enemy sizes that give the players' side the chance asked for. */
export function* studyBalance({
  side,
  wanted,
  ...base
}: Matchup & { side: SideIndex; wanted: number }): Study<Balance> {
  const { setup } = base.state;
  const enemies = setup.units.flatMap((troops, unit) => (troops.side === side ? [] : [{ unit, troops }]));
  const sizes = ruleSetIn(setup).sizes.map(({ size }) => size);
  const least = enemies.map(({ troops }) => sizes.findIndex((size) => ratingOf({ ...troops, size }) > 0));
  const sizesOf = (sizing: Sizing): ProposedSizes['sizes'] =>
    enemies.map(({ unit }, place) => ({ unit, size: sizes[sizing[place] ?? 0] as Size }));
  const scouted = new Map<string, { sizing: Sizing; chance: number }>();
  const miss = ({ chance }: { chance: number }): number => Math.abs(chance - wanted);
  const nearest = (): { sizing: Sizing; chance: number }[] => [...scouted.values()].sort((a, b) => miss(a) - miss(b));

  function* winsWith(
    sizing: Sizing,
    trials: number,
    seed: number,
    progress: number,
  ): Generator<{ progress: number; answer(): null }, number> {
    const forecaster = new Forecaster(beginBattle(resized(setup, sizesOf(sizing))), base.plan, seed);
    while (forecaster.trials < trials) {
      forecaster.run(Math.min(sliceFor(base), trials - forecaster.trials));
      yield { progress, answer: () => null };
    }
    return forecaster.report().wins[side];
  }

  function* scout(sizing: Sizing): Generator<{ progress: number; answer(): null }, number> {
    const known = scouted.get(sizing.join());
    if (known) return known.chance;
    const chance = (yield* winsWith(sizing, SCOUTING_TRIALS, 1, (0.7 * scouted.size) / MOST_SCOUTED)) / SCOUTING_TRIALS;
    scouted.set(sizing.join(), { sizing, chance });
    return chance;
  }

  // Larger enemies are harder ones, near enough, so halving finds the right rung.
  const rungs = ladder(
    enemies.map(({ troops }) => sizes.indexOf(troops.size)),
    least,
    sizes.length,
  );
  for (let low = 0, high = rungs.length - 1; low <= high; ) {
    const middle = (low + high) >> 1;
    if ((yield* scout(rungs[middle] as Sizing)) > wanted) low = middle + 1;
    else high = middle - 1;
  }

  // One step of size can move the odds by twenty points, so uneven mixes are tried around the best so far.
  while (scouted.size < MOST_SCOUTED && !nearest().some((each) => miss(each) <= NEAR_ENOUGH)) {
    const next = firstUntried(nearest(), least, sizes.length, (sizing) => scouted.has(sizing.join()));
    if (!next) break;
    yield* scout(next);
  }

  // The nearest were chosen partly by luck, so they are measured again on fresh dice.
  const proposals: ProposedSizes[] = [];
  for (const { sizing } of nearest().slice(0, PROPOSALS)) {
    const wins = yield* winsWith(sizing, PROVING_TRIALS, PROVING_SEED, 0.7 + (0.3 * proposals.length) / PROPOSALS);
    const [chance, margin] = [wins / PROVING_TRIALS, marginOfError(wins, PROVING_TRIALS)];
    proposals.push({ sizes: sizesOf(sizing), chance, margin, close: miss({ chance }) + 2 * margin <= TOLERANCE });
  }
  proposals.sort((a, b) => miss(a) - miss(b));
  const close = proposals.filter((proposal) => proposal.close);
  return { tried: scouted.size, proposals: close.length > 0 ? close : proposals };
}

export function resized(setup: Setup, sizes: ProposedSizes['sizes']): Setup {
  const units = [...setup.units];
  for (const { unit, size } of sizes) units[unit] = atSize(units[unit] as BattleUnit, size);
  return { ...setup, units };
}

/** A wounded unit keeps its share of hp. */
export function atSize<T extends Troops & { hp?: number }>(troops: T, size: Size): T {
  if (troops.hp === undefined) return { ...troops, size };
  const share = Math.min(1, troops.hp / maxHpOf(troops));
  return { ...troops, size, hp: Math.max(1, Math.floor(share * maxHpOf({ ...troops, size }))) };
}

/** From the smallest enemy to the largest, one unit growing at a time, in the proportions that the GM gave. */
function ladder(given: Sizing, least: Sizing, count: number): Sizing[] {
  const rungs = new Map<string, Sizing>();
  for (let shift = -count; shift < count; shift++) {
    for (let grown = 0; grown < given.length; grown++) {
      const rung = given.map((size, place) =>
        Math.min(count - 1, Math.max(least[place] ?? 0, size + shift + (place < grown ? 1 : 0))),
      );
      rungs.set(rung.join(), rung);
    }
  }
  return [...rungs.values()];
}

function firstUntried(
  nearest: { sizing: Sizing }[],
  least: Sizing,
  count: number,
  isTried: (sizing: Sizing) => boolean,
): Sizing | undefined {
  const isPossible = (sizing: Sizing): boolean =>
    sizing.every((size, place) => size >= (least[place] ?? 0) && size < count);
  for (const { sizing } of nearest) {
    for (const neighbour of neighbours(sizing)) if (isPossible(neighbour) && !isTried(neighbour)) return neighbour;
  }
  return undefined;
}

/** One unit a size up or down; then one up and another down. */
function* neighbours(sizing: Sizing): Generator<Sizing> {
  const stepped = (from: Sizing, place: number, step: number): Sizing => from.with(place, (from[place] ?? 0) + step);
  for (const place of sizing.keys()) yield* [stepped(sizing, place, 1), stepped(sizing, place, -1)];
  for (const up of sizing.keys()) {
    for (const down of sizing.keys()) if (up !== down) yield stepped(stepped(sizing, up, 1), down, -1);
  }
}
