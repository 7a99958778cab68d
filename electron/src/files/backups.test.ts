import * as sync from 'node:fs';
import { basename, join } from 'node:path';
import { MIGRATIONS, versionAfter } from '@warledger/shared/6-app/journal/migrations/migrations';
import { eachRecord } from '@warledger/shared/6-app/journal/migrations/rewrites';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { OpenCampaign } from '../host/open-campaign';
import { writeCampaign } from '../testing/campaigns';
import { fileHandles } from '../testing/faults';
import { Hosted } from '../testing/hosted';
import { scratchFolder } from '../testing/scratch';
import { Backups, MAX_COPIES, MAX_POINTS } from './backups';
import { CampaignFile } from './campaign-file';
import { FixedPlace } from './library-place';

afterEach(() => vi.restoreAllMocks());

const reasonsIn = async (app) => (await app.call('backups.list')).map(({ reason }) => reason);
const treasuryIn = async (app) => (await app.war()).get('polity:1').treasury;

async function closeWeeks(app, weeks) {
  for (let week = 0; week < weeks; week++) await app.act('time.advance', { from: (await app.war()).day });
}

/** A campaign of 20 BP that gains 1 each week. */
async function playedFor(weeks) {
  const library = scratchFolder();
  const app = new Hosted(library);
  const { path, campaignId } = await app.create();
  await closeWeeks(app, weeks);
  await app.host.close();
  return { library, app, path, folder: join(library, 'Backups', campaignId) };
}

describe('backups', () => {
  it('are listed by game date, and restored to a new file', async () => {
    const { app, path } = await playedFor(3);
    await app.act('campaign.rename', { name: 'Second' });
    const bytes = sync.readFileSync(path);
    const backups = await app.call('backups.list');
    expect(backups.map(({ date, reason }) => `${date}: ${reason}`)).toEqual([
      '22 Seedtime 1000: Latest: Rename the campaign Second',
      '22 Seedtime 1000: Week 3 closed',
      '15 Seedtime 1000: Week 2 closed',
      '8 Seedtime 1000: Week 1 closed',
    ]);
    const restored = await app.call('backups.restore', backups[2]);
    expect([basename(restored.path), await treasuryIn(app)]).toEqual(['First (restored).warledger', 22]);
    expect(sync.readFileSync(path)).toEqual(bytes);
  });

  it('hold the eve of each battle', async () => {
    const { app } = await playedFor(0);
    const muster = async (polity) =>
      (await app.act('unit.muster', { polity, paid: false, troops: { name: 'Pikes', size: 'V', hd: 2, ac: 14 } }))
        .value;
    const sides = [{ units: [await muster('polity:1')] }, { units: [await muster(null)] }];
    const { value: battle } = await app.act('battle.plan', { name: 'The Ford', sides });
    await app.act('battle.begin', { battle });
    await app.act('battle.play', { battle });
    const [, eve] = await app.call('backups.list');
    await app.call('backups.restore', eve);
    expect([eve.reason, (await app.war()).get(battle).status]).toEqual([
      expect.stringMatching(/^Before .*The Ford/),
      'planned',
    ]);
  });

  it.each([
    ['deleted', (path) => sync.rmSync(path)],
    ['emptied', (path) => sync.truncateSync(path)],
  ])('bring back the last action when the file has been %s', async (_, lose) => {
    const { library, path } = await playedFor(2);
    lose(path);
    const app = new Hosted(library);
    await app.call('backups.restore', (await app.call('backups.list'))[0]);
    expect(await treasuryIn(app)).toBe(22);
  });

  it('are not spoilt by opening a damaged file', async () => {
    const { library, path } = await playedFor(3);
    sync.writeFileSync(path, sync.readFileSync(path, 'utf8').replace('Close week 2', 'Close week 9'));
    const app = new Hosted(library);
    expect([(await app.call('campaign.current')).readOnly, await treasuryIn(app)]).toEqual([
      expect.stringContaining('damaged at line 4'),
      21,
    ]);
    await app.call('backups.restore', (await app.call('backups.list'))[0]);
    expect(await treasuryIn(app)).toBe(23);
  });

  it('keep later work, and say so, when the file is put back to an earlier version', async () => {
    const { library, app, path } = await playedFor(1);
    const early = sync.readFileSync(path);
    await closeWeeks(app, 2);
    await app.host.close();
    sync.writeFileSync(path, early);
    const restarted = new Hosted(library);
    expect((await restarted.call('campaign.current')).notices).toEqual([
      expect.stringContaining('reaches 22 Seedtime 1000'),
    ]);
    await restarted.act('campaign.rename', { name: 'Another way' });
    const later = (await restarted.call('backups.list')).find(({ reason }) => reason === 'Week 3 closed');
    await restarted.call('backups.restore', later);
    expect(await treasuryIn(restarted)).toBe(23);
  });

  it('do not call a file replaced because a copy of it has been played further', async () => {
    const { library, app, path } = await playedFor(1);
    const twin = join(library, 'Twin.warledger');
    sync.copyFileSync(path, twin);
    await closeWeeks(app, 1);
    expect((await app.call('library.open', { path: twin })).notices).toEqual([]);
  });

  it('write only what is new, after a restart too', async () => {
    const { library, path } = await playedFor(20);
    const { size } = sync.statSync(path);
    const write = vi.spyOn(await fileHandles(), 'write');
    const app = new Hosted(library);
    await closeWeeks(app, 1);
    await app.host.close();
    const lines = write.mock.calls.filter(([data]) => data.includes('{"sum"')).map(([data]) => data.length);
    const added = sync.statSync(path).size - size;
    // Once to the campaign's file, and once to its copy.
    expect(lines).toEqual([added, added]);
  });

  it('rotate their points and their copies', async () => {
    const { app, path, folder } = await playedFor(MAX_POINTS + 2);
    const reasons = await reasonsIn(app);
    expect([reasons.length, reasons.at(-1)]).toEqual([MAX_POINTS, 'Week 3 closed']);

    const bytes = sync.readFileSync(path);
    for (let fork = 0; fork <= MAX_COPIES; fork++) {
      sync.writeFileSync(path, bytes);
      await app.call('campaign.reload');
      await app.act('campaign.rename', { name: `Fork ${fork}` });
    }
    await app.host.close();
    expect(sync.readdirSync(folder).filter((name) => name.endsWith('.warledger'))).toHaveLength(MAX_COPIES);
  });

  it('never stop play when they cannot be written, say why, and catch up later', async () => {
    const { library, app } = await playedFor(1);
    sync.rmSync(join(library, 'Backups'), { recursive: true });
    sync.writeFileSync(join(library, 'Backups'), 'in the way');
    await closeWeeks(app, 1);
    await app.host.close();
    expect((await app.act('campaign.rename', { name: 'Second' })).update.backupFault).toBe('there is no such folder');
    sync.rmSync(join(library, 'Backups'));
    expect(await reasonsIn(app)).toEqual(['Latest: Rename the campaign Second', 'Week 2 closed']);
  });

  it('refuse to restore from a copy that is itself damaged', async () => {
    const { app, folder } = await playedFor(2);
    const [second, first] = await app.call('backups.list');
    const copy = join(folder, `${second.copy}.warledger`);
    sync.writeFileSync(copy, sync.readFileSync(copy, 'utf8').replace('Close week 2', 'Close week 9'));
    await expect(app.call('backups.restore', second)).rejects.toThrow('Choose an earlier one');
    await app.call('backups.restore', first);
    expect(await treasuryIn(app)).toBe(21);
  });

  it('hold the file as it was before a migration', async () => {
    const library = scratchFolder();
    const backups = new Backups(new FixedPlace(library));
    const migrations = [...MIGRATIONS, [eachRecord(['polity'], (polity) => ({ ...polity, unrest: 9 }))]];
    const campaign = new OpenCampaign(await CampaignFile.load(writeCampaign(library), { migrations }), backups);
    await campaign.act('campaign.rename', { name: 'Second' });
    const [before] = await backups.list();
    const { header, war } = await backups.read(before);
    expect([before.reason, header.version, war.get('polity:1').unrest]).toEqual([
      expect.stringContaining('upgraded'),
      versionAfter(MIGRATIONS),
      0,
    ]);
  });
});
