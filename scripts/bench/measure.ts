/** One line of the benchmark's table: a cost as a multiple of a baseline that was timed in the same run. */
export interface Measurement {
  name: string;
  /** The cost itself, with its unit. */
  cost: string;
  ratio: number;
  baseline: string;
  /** The ratio that it must not pass, where there is one. */
  limit?: number;
}

/** The processor time that `work` takes, in milliseconds. Unlike the clock, it ignores other programs. */
function cpuTime(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Each job's best time over several passes. They take turns, so a slow spell of the machine falls on all alike. */
export function bestTimes(jobs: readonly (() => void)[], passes = 7): number[] {
  const best = jobs.map(() => Number.POSITIVE_INFINITY);
  for (let pass = 0; pass < passes; pass++) {
    jobs.forEach((job, place) => {
      best[place] = Math.min(best[place] ?? 0, cpuTime(job));
    });
  }
  return best;
}

/** The time that `work` takes by the clock, in milliseconds, for what waits on a disk or another process. */
export async function clockTime(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

export function milliseconds(time: number): string {
  return `${time.toFixed(time < 10 ? 1 : 0)} ms`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(bytes < 1e8 ? 1 : 0)} MB`;
}

type Named = [name: string, cost: number];

/** Two lines: a baseline, and a cost as a multiple of it. */
export function compared(base: Named, other: Named, unit: (cost: number) => string, limit?: number): Measurement[] {
  return [
    { name: base[0], cost: unit(base[1]), ratio: 1, baseline: 'itself' },
    { name: other[0], cost: unit(other[1]), ratio: other[1] / base[1], baseline: 'the line above', limit },
  ];
}

export function isOverLimit({ ratio, limit }: Measurement): boolean {
  return limit !== undefined && ratio > limit;
}

export function printMeasurements(title: string, measurements: readonly Measurement[]): void {
  console.log(`\n${title}`);
  for (const each of measurements) {
    const verdict = each.limit === undefined ? '' : ` (limit ${each.limit}: ${isOverLimit(each) ? 'OVER' : 'ok'})`;
    console.log(
      `  ${each.name.padEnd(56)} ${each.cost.padStart(12)} ${each.ratio.toFixed(2).padStart(8)} × ${each.baseline}${verdict}`,
    );
  }
}
