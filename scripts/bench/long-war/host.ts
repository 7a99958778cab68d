import { readFile, stat } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type Result, unwrap } from '@warledger/shared/1-core/values/result';
import { Campaign } from '@warledger/shared/3-war/campaign/campaign';
import type { CampaignRef, Payload, Replies, RequestName } from '@warledger/shared/6-app/host/contract';
import { CampaignHost } from '../../../electron/src/host/campaign-host';
import { bestTimes, clockTime, compared, type Measurement, median, megabytes, milliseconds } from '../measure';
import { generateWar } from './generate';
import { type Copied, LONG_WAR, TENFOLD_WAR, USUAL_WAR, warFile, withCopy, youngTwinOf } from './wars';

const CLOSINGS = 25;
const OPENINGS = 5;
/** "About ten times". */
const TENFOLD_LIMIT = 12;

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** The size of the long war's file, and the cost of its last week, from the request to the synced line. */
export async function measureLongWar(): Promise<Measurement[]> {
  const file = await warFile(LONG_WAR);
  const { size } = await stat(file);
  const twin = await youngTwinOf(file);
  const [young, old] = await withCopy(twin, (first) => withCopy(file, (last) => timeClosings(first, last)));
  return [
    { name: 'The file', cost: megabytes(size), ratio: size / 35e6, baseline: '35 MB', limit: 1 },
    ...compared(['Closing week 1 with the same army', young], ['Closing week 520', old], milliseconds, 1.5),
  ];
}

/** The usual war against one ten times as long. */
export async function measureGrowth(): Promise<Measurement[]> {
  const [short, long] = [await warFile(USUAL_WAR), await warFile(TENFOLD_WAR)];
  const [playShort = 0, playLong = 0] = bestTimes(
    [USUAL_WAR, TENFOLD_WAR].map((shape) => (): void => void generateWar(shape)),
    2,
  );
  // The longer one goes first, so that the shorter is not timed on cold code.
  const [ten, one] = [await withCopy(long, costsOfOpening), await withCopy(short, costsOfOpening)];
  const tenfold = (name: string, costs: [number, number], unit: typeof megabytes): Measurement[] =>
    compared([`${name}, 52 weeks`, costs[0]], [`${name}, 520 weeks`, costs[1]], unit, TENFOLD_LIMIT);
  return [
    ...tenfold('Playing it', [playShort, playLong], milliseconds),
    ...tenfold('Its file', [(await stat(short)).size, (await stat(long)).size], megabytes),
    ...tenfold('Opening it', [one.time, ten.time], milliseconds),
    ...tenfold('Its memory', [one.memory, ten.memory], megabytes),
  ];
}

/** What opening is held against: the time to read a file and parse each of its lines. */
export function timeBareReading(file: string): Promise<number> {
  collectGarbage();
  return clockTime(async () => (await readFile(file, 'utf8')).split('\n').map((line) => line && JSON.parse(line)));
}

/** Opens a copy once, so that the app will start on it and find its backup made, as on any later evening. */
export async function leaveOpen({ library, path }: Copied): Promise<void> {
  const host = new CampaignHost({ library });
  await call(host, 'library.open', { path });
  await host.close();
}

async function call<N extends RequestName>(
  host: CampaignHost,
  name: N,
  payload: Payload<N> | { campaign: CampaignRef | null },
): Promise<Replies[N]> {
  return unwrap((await host.answer(name, payload)) as Result<Replies[N]>);
}

/** The two wars take turns to close the same week and undo it. */
export async function timeClosings(young: Copied, old: Copied): Promise<[number, number]> {
  const [closeYoung, closeOld] = [await weekCloser(young), await weekCloser(old)];
  const times: [number[], number[]] = [[], []];
  for (let turn = 0; turn < CLOSINGS; turn++) {
    times[0].push(await closeYoung());
    times[1].push(await closeOld());
  }
  return [median(times[0]), median(times[1])];
}

async function weekCloser({ library, path }: Copied): Promise<() => Promise<number>> {
  const host = new CampaignHost({ library });
  let { records, revision } = await call(host, 'library.open', { path });
  const campaign = await call(host, 'campaign.revision', {});
  const input = { from: new Campaign(records).day, defaults: true };
  await host.close();
  return async () => {
    const time = await clockTime(async () => {
      ({ revision } = (await call(host, 'campaign.act', { name: 'time.advance', input, revision, campaign })).update);
      // This waits for the week's backup too.
      await host.close();
    });
    ({ revision } = await call(host, 'campaign.undo', { revision, campaign }));
    await host.close();
    return time;
  };
}

export async function costsOfOpening(copied: Copied): Promise<{ time: number; memory: number }> {
  await leaveOpen(copied);
  const [times, memories]: [number[], number[]] = [[], []];
  for (let opening = 0; opening < OPENINGS; opening++) {
    const host = new CampaignHost({ library: copied.library });
    times.push(await clockTime(() => call(host, 'campaign.current', {})));
    await host.close();
    const holding = memoryInUse();
    const campaign = await call(host, 'campaign.revision', {});
    if (campaign) await call(host, 'campaign.close', { campaign });
    memories.push(holding - memoryInUse());
    await leaveOpen(copied);
  }
  return { time: median(times), memory: median(memories) };
}

function memoryInUse(): number {
  // Buffers are freed by the collection after the one that finds them dead.
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
