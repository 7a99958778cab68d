import type { SideIndex } from '../engine/state';
import { Forecaster } from '../forecast/forecaster';
import { type Matchup, type Study, sliceFor } from './study';

const FIRST_SLICE = 20;
/** Variants times units. Past this, each variant is set up anew for every slice, or they would fill the memory. */
const MOST_KEPT = 4000;
/** Long enough to repay setting a variant up. */
const UNKEPT_SLICE = 200;

export interface Weighed {
  chance: number;
  /** Over the battle as it stands, and half the width of a 95% interval round that. */
  gain: number;
  margin: number;
}

export interface Comparison<Option> {
  trials: number;
  /** The side's chance to win as things stand. */
  chance: number;
  options: (Option & Weighed)[];
}

export interface Variant<Option> extends Matchup {
  option: Option;
}

/** Plays every variant on the same dice as the battle that it varies, so that luck cancels out of the gain. */
export function* compare<Option>(
  base: Matchup,
  variants: Variant<Option>[],
  side: SideIndex,
  trials: number,
  merit: (option: Option & Weighed) => number,
): Study<Comparison<Option>> {
  const standing = new Forecaster(base.state, base.plan);
  const keeping = variants.length * base.state.setup.units.length <= MOST_KEPT;
  const rivals = variants.map((variant) => ({
    ...variant,
    kept: keeping ? new Forecaster(variant.state, variant.plan) : null,
    better: 0,
    worse: 0,
  }));
  let wins = 0;
  let settled: Comparison<Option> | null = null;
  const answer = (): Comparison<Option> | null => settled;

  while (standing.trials < trials) {
    const before = standing.trials;
    // The first slices are short, so that a rough ranking comes at once.
    const slice = Math.min(keeping ? sliceFor(base) : UNKEPT_SLICE, FIRST_SLICE + before, trials - before);
    const won = Array.from({ length: slice }, () => standing.trial() === side);
    wins += won.filter(Boolean).length;
    for (const [place, rival] of rivals.entries()) {
      const forecaster = rival.kept ?? new Forecaster(rival.state, rival.plan);
      forecaster.trials = before;
      for (const wonAsItStands of won) {
        if ((forecaster.trial() === side) === wonAsItStands) continue;
        if (wonAsItStands) rival.worse++;
        else rival.better++;
      }
      yield { progress: (before + (won.length * (place + 1)) / rivals.length) / trials, answer };
    }
    const played = standing.trials;
    const options = rivals.map(({ option, better, worse }) => {
      const gain = (better - worse) / played;
      const margin = 1.96 * Math.sqrt(((better + worse) / played - gain * gain) / played);
      return { ...option, chance: (wins + better - worse) / played, gain, margin };
    });
    settled = { trials: played, chance: wins / played, options: options.sort((a, b) => merit(b) - merit(a)) };
  }
  return settled ?? { trials: 0, chance: 0, options: [] };
}
