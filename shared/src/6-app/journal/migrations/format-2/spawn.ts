import { eachRecord } from '../rewrites';

/** A report's spawn name their maker, so that the players' version can leave out one that they never saw. */
export const nameSpawnMakers = eachRecord(['report'], (report) => {
  const { units } = report.setup as { units: { spawnOf?: number }[] };
  const forces = (report.forces as object[]).map((force, index) => {
    const spawnOf = units[index]?.spawnOf;
    return spawnOf === undefined ? force : { ...force, spawnOf };
  });
  return { ...report, forces };
});
