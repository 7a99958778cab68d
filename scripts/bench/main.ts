import { cpus } from 'node:os';
import { measureForecasts } from './forecasts';
import { measureGreatBattle } from './great-battle';
import { measureGrowth, measureLongWar } from './long-war/host';
import { measureSample } from './long-war/sample';
import { measureWindow } from './long-war/window';
import { measureMap } from './map/rules';
import { measureMapWindow } from './map/window';
import { isOverLimit, type Measurement, printMeasurements } from './measure';
import { measureTurn } from './turn';

/** `npm run bench -- forecasts` runs one part alone. */
const PARTS: Record<string, () => Measurement[] | Promise<Measurement[]>> = {
  forecasts: measureForecasts,
  'long-war': measureLongWar,
  growth: measureGrowth,
  sample: measureSample,
  window: measureWindow,
  'great-battle': measureGreatBattle,
  turn: measureTurn,
  map: measureMap,
  'map-window': measureMapWindow,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log(`Node ${process.versions.node}, ${process.platform} ${process.arch}, ${cpus().length} cores`);
for (const name of wanted) {
  const measure = Object.hasOwn(PARTS, name) ? PARTS[name] : undefined;
  if (!measure) {
    console.error(`The benchmark has no part called “${name}”. Choose from: ${Object.keys(PARTS).join(', ')}`);
    process.exit(1);
  }
  const measurements = await measure();
  printMeasurements(name, measurements);
  if (measurements.some(isOverLimit)) process.exitCode = 1;
}
