import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { writeCampaign } from '../testing/campaigns';
import { scratchFolder } from '../testing/scratch';
import { CampaignFile } from './campaign-file';

let outDir: string;
const writer = () => join(outDir, 'writer.mjs');

// One bundled file starts several times faster than the sources do.
beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), 'warledger-'));
  const ssr = join(import.meta.dirname, '../testing/endless-writer.ts');
  const rolldownOptions = { output: { entryFileNames: 'writer.mjs' } };
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr, outDir, rolldownOptions },
  });
});
afterAll(() => rmSync(outDir, { recursive: true }));

/** The numbers of the lines that a writer reported as saved, and its last words. */
async function outcomeOf(child) {
  let printed = '';
  child.stdout.on('data', (data) => {
    printed += data;
  });
  const [message] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return { saved: printed.split('\n').filter(Boolean).map(Number), message };
}

describe('a real process', () => {
  it('loses no acknowledged action when it is killed in mid-write 200 times', { timeout: 600_000 }, async () => {
    let torn = 0;
    const killOften = async (folder) => {
      const path = writeCampaign(folder);
      for (let round = 0; round < 100; round++) {
        const child = spawn(process.execPath, [writer(), path]);
        child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), round % 7));
        const { saved, message } = await outcomeOf(child);
        const { file } = await CampaignFile.load(path);
        expect([message, file.damage]).toEqual(['', null]);
        // The line being saved at the moment of the kill may have reached the disk unacknowledged.
        expect([0, 1]).toContain(file.journal.seq - saved.at(-1));
        expect(file.journal.war.settings.name).toBe(`Line ${file.journal.seq}`);
        torn += file.notices.length;
      }
    };
    await Promise.all([killOften(scratchFolder()), killOften(scratchFolder())]);
    expect(torn).toBeGreaterThan(0);
  });

  it('is told of a conflict, with nothing interleaved, when two write to one file', async () => {
    const path = writeCampaign(scratchFolder());
    const children = [1, 2].map(() => spawn(process.execPath, [writer(), path]));
    const outcomes = children.map(outcomeOf);
    const loser = await Promise.race(outcomes);
    for (const child of children) child.kill('SIGKILL');
    const both = await Promise.all(outcomes);

    expect(loser.message).toMatch(/changed by another program|Another program is writing/);
    const { file } = await CampaignFile.load(path);
    expect(file.damage).toBeNull();
    for (const [index, { saved }] of both.entries()) {
      expect(saved.filter((seq) => file.journal.steps[seq - 1].label !== `By ${children[index].pid}`)).toEqual([]);
    }
  });

  it.skipIf(process.platform === 'win32')('leaves a clean file when the system lets it grow no more', async () => {
    const folder = scratchFolder();
    const path = writeCampaign(folder);
    const limited = spawn('sh', ['-c', 'ulimit -f 16 && exec "$@"', 'sh', process.execPath, writer(), path]);
    const { saved, message } = await outcomeOf(limited);

    expect(message).toBe('Could not save war.warledger: the disk allows no file that large');
    const { file, good } = await CampaignFile.load(path);
    expect([file.journal.seq, good.length]).toEqual([saved.at(-1), statSync(path).size]);
    expect(readdirSync(folder)).toEqual(['war.warledger']);
  });
});
