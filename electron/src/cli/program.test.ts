import { readFileSync, writeFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { diskError, fileHandles } from '../testing/faults';
import { contentsOf } from '../testing/scratch';
import { terminalWith } from '../testing/terminal';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const side = { units: [{ name: 'Cohort', size: 'V', hd: 2, ac: 14 }] };
const DUEL = JSON.stringify({ rules: { routChecks: 'off' }, orders: 'fixed', sides: [side, side] });

/** In a folder that holds a roster of Pikes (Consumption 2) and Levy (Consumption 1). */
function terminal() {
  return terminalWith({
    'roster.csv': 'Name,Size,HD,AC\nPikes,V,2,14\nLevy,III,2,12\n',
    'duel.json': DUEL,
    'misspelt.json': DUEL.replace('{', '{"conditions":["Fogg"],'),
  });
}

const NEW = 'new war.warledger --roster roster.csv --treasury 20';

describe('the command line', () => {
  it('reads a roster', async () => {
    expect(await terminal().json('roster roster.csv')).toMatchObject([
      { name: 'Pikes', size: 'V', unitHd: 4, hp: 16, om: 4, consumption: 2 },
      { name: 'Levy', size: 'III', unitHd: 2, hp: 8, om: 2, consumption: 1 },
    ]);
  });

  it('pays a new army each week, and shows the same afterwards without writing', async () => {
    const { folder, json } = terminal();
    expect(await json(`${NEW} --income 1`)).toMatchObject({ weeksClosed: 0, polities: [{ treasury: 20 }] });
    const advanced = await json('advance war.warledger --weeks 4');
    expect(advanced).toMatchObject({ weeksClosed: 4, polities: [{ treasury: 20 + 4 * (1 - 3) }] });
    const before = contentsOf(folder);
    expect([await json('show war.warledger'), contentsOf(folder)]).toEqual([advanced, before]);
  });

  it('reads numbers as the app prints them', async () => {
    const made = await terminal().json('new war.warledger --roster roster.csv --treasury 2,000');
    expect(made).toMatchObject({ polities: [{ treasury: 2000 }] });
  });

  it('shows Morale falling with each unpaid week, and still lists deserters', async () => {
    const { json } = terminal();
    await json('new war.warledger --roster roster.csv --treasury 0');
    expect((await json('advance war.warledger --weeks 2')).units).toMatchObject([
      { name: 'Pikes', status: 'active', hp: 16, morale: 8, arrears: 4 },
      { name: 'Levy', status: 'active', hp: 8, morale: 8, arrears: 2 },
    ]);
    const { units } = await json('advance war.warledger --weeks 4');
    expect(units.map(({ status }) => status)).toEqual(['deserted', 'deserted']);
  });

  it('plays on from an export exactly as from the campaign', async () => {
    const { json } = terminal();
    const sample = await json('new war.warledger --sample');
    expect(await json('export war.warledger --to shared.warledger')).toEqual(sample);
    expect(await json('advance shared.warledger --weeks 9')).toEqual(await json('advance war.warledger --weeks 9'));
  });

  it('makes the sample of the rule set that is asked for', async () => {
    const sample = await terminal().json('new war.warledger --sample --rules pathfinder');
    expect(sample).toMatchObject({ weeksClosed: 8, polities: [{ name: 'Larkhollow' }, {}] });
  });

  it('reports a torn last line, and plays that week again', async () => {
    const { at, json } = terminal();
    await json(NEW);
    const whole = await json('advance war.warledger --weeks 2');
    writeFileSync(at('war.warledger'), readFileSync(at('war.warledger')).subarray(0, -20));
    expect(await json('show war.warledger')).toMatchObject({
      weeksClosed: 1,
      notices: [expect.stringContaining('cut off')],
    });
    expect(await json('advance war.warledger --weeks 1')).toMatchObject(whole);
  });

  it('forecasts a duel near its exact odds, and alike for one seed', async () => {
    const { json } = terminal();
    const run = (seed) => json(`forecast duel.json --trials 10000 --seed ${seed}`);
    const { trials, wins, draws } = await run(7);
    expect([trials, wins[0] + wins[1] + draws]).toEqual([10_000, 10_000]);
    // Each side's exact chance is 0.46387, and one standard error is 50 wins.
    for (const won of wins) expect(Math.abs(won - 4639)).toBeLessThan(225);
    expect((await run(7)).wins).toEqual(wins);
    expect((await run(8)).wins).not.toEqual(wins);
  });

  it.each(['utf8', 'utf16le'])('reads a scenario saved as %s with a byte order mark', async (encoding) => {
    const { at, json } = terminal();
    writeFileSync(at('marked.json'), `\uFEFF${DUEL}`, encoding);
    expect(await json('forecast marked.json --trials 100')).toEqual(await json('forecast duel.json --trials 100'));
  });

  it('lists every rule of both texts once', async () => {
    const rules = Object.entries(await terminal().json('rules'));
    expect(Object.fromEntries(rules.map(([group, names]) => [group, new Set(names).size]))).toEqual({
      conditions: 11,
      tactics: 14,
      strategies: 5,
      boons: 10,
      roles: 11,
      resources: 7,
      abilities: 47,
      auras: 27,
      siegeEngines: 9,
      advantages: 6,
    });
  });

  it('opens the app for no subcommand, or for a campaign alone', async () => {
    const { at, openApp, run } = terminal();
    for (const line of ['', 'war.warledger', '--help', 'shwo']) await run(line);
    expect(openApp.mock.calls).toEqual([[undefined], [at('war.warledger')]]);
  });
});

describe('a failure prints one line and changes no file', () => {
  it.each([
    [NEW, 'war.warledger exists already'],
    ['export war.warledger --to war.warledger', 'exists already'],
    ['export war.warledger --to nowhere/shared.warledger', 'there is no such file or folder'],
    ['export war.warledger', '--to'],
    ['new other.warledger --roster roster.csv', 'Give --roster and --treasury'],
    ['new other.warledger --sample --treasury 5', 'cannot be used with'],
    ['new other.warledger --roster roster.csv --treasury 2.000', 'such as 12 or 2,000'],
    ['new other.warledger --roster roster.csv --treasury 20,00', 'such as 12 or 2,000'],
    ['new other.warledger --roster missing.csv --treasury 5', 'Could not read missing.csv'],
    ['show roster.csv', 'roster.csv is not a Warledger campaign'],
    ['advance roster.csv --weeks 1', 'roster.csv is not a Warledger campaign'],
    ['advance war.warledger --weeks 1001', 'from 0 to 1,000'],
    ['advance war.warledger --weeks 1.5', 'whole number'],
    ['advance war.warledger --weeks -1', 'whole number'],
    ['forecast misspelt.json', 'Fog'],
    ['forecast roster.csv', 'not valid JSON'],
    ['forecast duel.json --trials 10000001', 'from 1 to 10,000,000'],
    ['show war.warledger extra', 'too many arguments'],
    ['shwo war.warledger', 'Did you mean show?'],
  ])('%s', async (line, cause) => {
    const { json, expectRefusal } = terminal();
    await json(NEW);
    await expectRefusal(line, cause);
  });

  it('for a damaged campaign', async () => {
    const { at, json, expectRefusal } = terminal();
    await json(NEW);
    writeFileSync(at('war.warledger'), readFileSync(at('war.warledger'), 'utf8').replace('Pikes', 'Bikes'));
    for (const line of [
      'show war.warledger',
      'advance war.warledger --weeks 1',
      'export war.warledger --to out.warledger',
    ]) {
      await expectRefusal(line, 'war.warledger is damaged at line 3');
    }
  });

  it('for a disk that fills in the third week', async () => {
    const { json, expectRefusal } = terminal();
    await json(NEW);
    const sync = vi.spyOn(await fileHandles(), 'sync');
    sync.mockResolvedValueOnce().mockResolvedValueOnce().mockRejectedValueOnce(diskError('ENOSPC'));
    await expectRefusal('advance war.warledger --weeks 5', 'the disk is full');
  });
});
