import sync from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readJournal } from '@warledger/shared/6-app/journal/read';
import { verifyWhole } from '@warledger/shared/6-app/journal/verify';
import { describe, expect, it } from 'vitest';
import { showCampaign } from '../cli/campaigns';
import { Hosted } from '../testing/hosted';
import { scratchFolder } from '../testing/scratch';

// A war of 998 lines as the first release saved it, and what its `show` printed. Never change either.
const fixture = (name) =>
  sync.readFileSync(join(import.meta.dirname, '../../../shared/src/6-app/journal/fixtures', name));
const BUSY = gunzipSync(fixture('busy.warledger.gz'));
const SHOWN = JSON.parse(fixture('busy.show.json'));

/** The journal as format 1 holds it. */
const unmigrated = () => readJournal(BUSY, 'busy', []).journal;

function inLibrary() {
  const library = sync.realpathSync(scratchFolder());
  const path = join(library, 'busy.warledger');
  sync.writeFileSync(path, BUSY);
  return { library, path, app: new Hosted(library) };
}

describe('a busy war of format 1', () => {
  it('shows as it did, and so does its export, with the file untouched', async () => {
    const { app, path } = inLibrary();
    expect(await showCampaign(path)).toMatchObject(SHOWN);
    expect(await app.call('library.list')).toMatchObject([{ name: SHOWN.name, date: SHOWN.date, problem: undefined }]);
    await app.call('library.open', { path });
    const imported = await app.call('library.import', { file: await app.call('campaign.export') });
    expect(await showCampaign(imported.path)).toMatchObject(SHOWN);
    expect(sync.readFileSync(path).equals(BUSY)).toBe(true);
  });

  it('undoes to its start through the same states, and redoes to its end', () => {
    const [old, { journal }] = [unmigrated(), readJournal(BUSY, 'busy')];
    const gist = ({ war, standing }) =>
      [
        standing.undo,
        war.day,
        war.all('polity').map(({ treasury }) => treasury),
        war.all('unit').map(({ hp }) => hp),
      ].join();
    const today = gist(journal);
    while (old.standing.undo) {
      for (const each of [old, journal]) each.write(each.undoLine());
      expect(gist(journal)).toBe(gist(old));
    }
    expect(journal.steps.length).toBe(1);
    while (journal.standing.redo) journal.write(journal.redoLine());
    expect(gist(journal)).toBe(today);
  });

  it('has every past week, and branches', async () => {
    const { app, path } = inLibrary();
    await app.call('library.open', { path });
    for (let week = 1; week <= SHOWN.weeksClosed; week++) {
      expect(await app.call('history.week', { week })).toContainEqual(
        expect.objectContaining({ id: 'clock:0', day: 7 * week }),
      );
    }
    expect((await showCampaign((await app.call('library.branch', { week: 30 })).path)).weeksClosed).toBe(30);
  });

  it('plays on beside its original, with a backup of that, and no false alarm', async () => {
    const { app, library, path } = inLibrary();
    await app.call('library.open', { path });
    await app.act('time.advance', { from: (await app.war()).day, defaults: true });
    expect(sync.readFileSync(`${path}.format-1`).equals(BUSY)).toBe(true);
    verifyWhole(readJournal(sync.readFileSync(path), 'busy').journal, 'busy');
    expect((await app.call('campaign.reload')).notices).toEqual([]);
    const original = (await app.call('backups.list')).find(({ reason }) => reason.includes('upgraded'));
    const restored = await app.call('backups.restore', original);
    expect((await showCampaign(restored.path)).units).toMatchObject(SHOWN.units);
    await app.host.close();

    sync.writeFileSync(path, BUSY);
    const { notices } = await new Hosted(library).call('library.open', { path });
    expect(notices).toEqual([expect.stringContaining('older than its last backup')]);
  });

  it('can use a backup that the release made, which counts its undone lines too', async () => {
    const { app, library, path } = inLibrary();
    const { header, seq } = unmigrated();
    const copy = join(library, 'Backups', header.id, `${header.id}.warledger`);
    const latest = { length: BUSY.length, seq, name: SHOWN.name, reason: 'Latest', date: SHOWN.date, saved: 1 };
    sync.mkdirSync(join(copy, '..'), { recursive: true });
    sync.writeFileSync(copy, BUSY);
    sync.writeFileSync(`${copy}.json`, JSON.stringify({ latest, points: [] }));
    const [backup] = await app.call('backups.list');
    expect((await app.call('library.open', { path })).notices).toEqual([]);
    expect((await showCampaign((await app.call('backups.restore', backup)).path)).units).toMatchObject(SHOWN.units);
  });

  it('knows who took in its merged units, and who held its captives', () => {
    const { war } = readJournal(BUSY, 'busy').journal;
    expect(['unit:1168', 'unit:1170'].map((id) => war.get(id).mergedInto)).toEqual(['unit:16', 'unit:16']);
    const commanders = war.all('report').flatMap(({ forces }) => forces.map(({ commander }) => commander));
    const odo = commanders.find((each) => each?.name === 'Odo Brackwater' && each.fate === 'captured');
    expect(odo.captor).toBe('polity:3');
    expect(war.all('entry').find(({ text }) => text.startsWith('Odo Brackwater is put to death')).about).toContain(
      'polity:3',
    );
  });
});
