// A program for tests to kill: it saves actions to a campaign until stopped, and prints each one's number once saved.
import { writeSync } from 'node:fs';
import { CampaignFile } from '../files/campaign-file';
import { causeOf } from '../files/disk';
import { fileHandles } from './faults';

const PIECE_BYTES = 64;
const [path = ''] = process.argv.slice(2);

// A disk may take a write in pieces. Making it always do so lets a kill land inside a line.
const handles = await fileHandles();
const { write } = handles;
Object.assign(handles, {
  write(bytes: Buffer, offset: number, length: number, position: number): unknown {
    return Reflect.apply(write, this, [bytes, offset, Math.min(length, PIECE_BYTES), position]);
  },
});

const { file } = await CampaignFile.load(path);
const { journal } = file;
try {
  for (;;) {
    const settings = { ...journal.war.settings, name: `Line ${journal.seq + 1}` };
    await file.append(journal.lineFor({ label: `By ${process.pid}`, change: { put: [settings], del: [] } }));
    writeSync(1, `${journal.seq}\n`);
  }
} catch (error) {
  writeSync(2, causeOf(error));
}
