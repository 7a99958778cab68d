import sync from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS } from '@warledger/shared/6-app/journal/migrations/migrations';
import { eachRecord } from '@warledger/shared/6-app/journal/migrations/rewrites';
import { readJournal } from '@warledger/shared/6-app/journal/read';
import { writeSpecimen } from '@warledger/shared/6-app/journal/specimen';
import { verifyWhole } from '@warledger/shared/6-app/journal/verify';
import { describe, expect, it } from 'vitest';
import { Hosted } from '../testing/hosted';
import { scratchFolder } from '../testing/scratch';

const SPECIMEN = writeSpecimen();
const full = { failure: { kind: 'full', message: expect.stringContaining('new volume') } };
const journalAt = (path) => readJournal(sync.readFileSync(path), 'The file').journal;

/** It is in the middle of a battle and of a scene. */
async function opened(files = { fullAt: SPECIMEN.length + 10 }) {
  const library = sync.realpathSync(scratchFolder());
  const path = join(library, 'war.warledger');
  sync.writeFileSync(path, SPECIMEN);
  const app = new Hosted(library, undefined, files);
  return { app, library, path, records: (await app.call('library.open', { path })).records };
}

async function playOn(app) {
  const [{ id: battle }] = (await app.war()).all('battle');
  while ((await app.war()).get(battle).status === 'open') await app.act('battle.play', { battle });
  await app.act('battle.conclude', { battle });
  await app.act('time.advance', { from: (await app.war()).day, defaults: true });
  const war = await app.war();
  return [war.day, war.all('unit'), war.all('polity'), war.all('commander'), war.get('clock:0').dice];
}

describe('a full file', () => {
  it('takes no more, stays whole, and still opens', async () => {
    const { app, path, records } = await opened();
    await expect(app.act('campaign.rename', { name: 'More' })).rejects.toMatchObject(full);
    await app.call('campaign.newVolume');
    expect(sync.readFileSync(path, 'utf8')).toBe(SPECIMEN);
    expect((await app.call('library.open', { path })).records).toEqual(records);
  });

  it('says, once it has been continued, where the war goes on', async () => {
    const { app, path } = await opened();
    expect((await app.call('campaign.newVolume')).notices).toEqual([]);
    expect((await app.call('library.open', { path })).notices).toEqual([
      'This is an earlier volume. The war goes on in Specimen, volume 2.warledger.',
    ]);
  });

  it('goes on in a volume with the same present, and ledgers that sum', async () => {
    const { app, records } = await opened();
    const volume = await app.call('campaign.newVolume');
    // The last evening takes over the news that has not been printed.
    const played = (all) => all.filter(({ id }) => !id.endsWith(':0') && !id.startsWith('evening:'));
    expect([played(volume.records), volume.undo]).toEqual([played(records), null]);
    const journal = journalAt(volume.path);
    verifyWhole(journal, 'The volume');
    expect(
      journal.war.all('posting').flatMap(({ lines }) => lines.map(({ label, amount }) => [label, amount])),
    ).toEqual(journal.war.all('polity').map(({ treasury }) => ['Brought forward from volume 1', treasury]));
    expect(sync.statSync(volume.path).size).toBeLessThan(SPECIMEN.length * 0.7);
  });

  it('is left as it was if its upgrade would be too large, and goes on all the same', async () => {
    const padded = eachRecord(['entry'], (entry) => ({ ...entry, text: entry.text.padEnd(2000) }));
    const { app, library, path } = await opened({
      fullAt: SPECIMEN.length + 1000,
      migrations: [...MIGRATIONS, [padded]],
    });
    await expect(app.act('campaign.rename', { name: 'More' })).rejects.toMatchObject(full);
    expect(sync.readFileSync(path, 'utf8')).toBe(SPECIMEN);
    expect(sync.readdirSync(library).filter((name) => name.includes('.format-'))).toEqual([]);
    await app.call('campaign.newVolume');
    await app.act('campaign.rename', { name: 'More' });
  });
});

describe('a new volume', () => {
  it('plays on as the old one would have, and can be exported and branched', async () => {
    const [{ app: old }, { app }] = [await opened({}), await opened({})];
    await app.call('campaign.newVolume');
    expect(await playOn(app)).toEqual(await playOn(old));
    await app.call('library.import', { file: await app.call('campaign.export') });
    await expect(app.call('history.week', { week: 2 })).rejects.toThrow('Week 2 closed before volume 2 began');
    verifyWhole(journalAt((await app.call('library.branch', { week: 3 })).path), 'The branch');
  });

  it('is numbered on, and takes the orders that were waiting', async () => {
    const { app } = await opened();
    await app.call('unsent.edit', { edits: [{ key: 'orders', json: '"Hold"' }], from: 'a' });
    const { unsent } = await app.call('campaign.current');
    await app.call('campaign.newVolume');
    expect([unsent.length, (await app.call('campaign.newVolume')).unsent]).toEqual([1, unsent]);
    expect((await app.war()).settings).toMatchObject({ name: 'Specimen, volume 3', volume: { number: 3, day: 15 } });
  });
});
