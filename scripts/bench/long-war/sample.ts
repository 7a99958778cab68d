import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Result, unwrap } from '@warledger/shared/1-core/values/result';
import type { Opened } from '@warledger/shared/6-app/host/contract';
import { withNewId } from '@warledger/shared/6-app/journal/lines';
import { addressOf } from '../../../e2e/harness/browser-driver';
import { build } from '../../steps/build.js';
import { ROOT } from '../../steps/project.js';
import { clockTime, compared, type Measurement, median, milliseconds } from '../measure';

const OPENINGS = 15;
const LIMIT = 1;

/** The built host takes turns to open a new sample war, and a file of the same size that it has not seen before. */
export async function measureSample(): Promise<Measurement[]> {
  await build(['cli']);
  const library = await realpath(await mkdtemp(join(tmpdir(), 'warledger-')));
  const host = spawn(process.execPath, [join(ROOT, 'dist/cli/warledger.js')], {
    env: { ...process.env, WARLEDGER_HOST: 'browser', WARLEDGER_LIBRARY: library, WARLEDGER_PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    return await timeOpenings(new URL('call', await addressOf(host)), library);
  } finally {
    if (host.kill()) await once(host, 'exit');
    await rm(library, { recursive: true });
  }
}

async function timeOpenings(address: URL, library: string): Promise<Measurement[]> {
  const call = async (name: string, payload = {}): Promise<Opened> => {
    const response = await fetch(address, { method: 'POST', body: JSON.stringify({ name, payload }) });
    return unwrap((await response.json()) as Result<Opened>);
  };
  const time = async (name: string, payload?: object): Promise<number> => {
    // Closing waits for the backup, which no opening does.
    await call('campaign.close', { campaign: await call('campaign.revision') });
    return clockTime(() => call(name, payload));
  };
  const text = await readFile((await call('library.sample')).path, 'utf8');
  const [files, samples]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < OPENINGS; turn++) {
    const path = join(library, `${turn}.warledger`);
    await writeFile(path, withNewId(text, randomUUID()));
    files.push(await time('library.open', { path }));
    samples.push(await time('library.sample'));
  }
  return compared(
    ['Opening a file of its size', median(files)],
    ['Opening the sample war', median(samples)],
    milliseconds,
    LIMIT,
  );
}
