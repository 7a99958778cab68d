import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eachRecord, eachStep } from './migrations/rewrites';
import { readJournal } from './read';
import { presentAt } from './weeks';
import { writeJournal } from './write';

const id = '5d1c2a52-7f0e-4a57-9d43-0c6b1f1e8a11';
const clock = (day, nextSerial) => ({ id: 'clock:0', day, nextSerial });
const step = (label, put, del = []) => ({ label, change: { put, del } });

const STEPS = [
  step('Begin', [clock(0, 2), { id: 'polity:1', name: 'Aldmark' }]),
  step('Muster', [clock(0, 3), { id: 'unit:2', polity: 'polity:1', flag: 'red' }]),
  step('Week 1', [clock(7, 4), { id: 'rumour:3' }]),
  step('Rename', [{ id: 'polity:1', name: 'Newmark' }]),
  step('Furl', [{ id: 'unit:2', polity: 'polity:1' }]),
  step('Unfurl', [{ id: 'unit:2', polity: 'polity:1', flag: 'blue' }]),
  step('Delete', [], ['unit:2', 'rumour:3']),
];

function upgraded(migrations, { undone = 0, version = 1 } = {}) {
  let { journal, text } = writeJournal(STEPS, { id, version });
  for (let count = 0; count < undone; count++) text += journal.write(journal.undoLine());
  const { upgrade } = readJournal(Buffer.from(text), 'Old', migrations);
  return readJournal(Buffer.from(upgrade.text), 'New', migrations).journal;
}

/** What `look` sees after each step, found by undoing them all. */
function afterEachStep(journal, look) {
  const seen = [look(journal.war)];
  while (journal.standing.undo) {
    journal.write(journal.undoLine());
    seen.unshift(look(journal.war));
  }
  return seen;
}

const splitFlags = eachRecord(['unit'], ({ flag, ...unit }) =>
  flag ? [unit, { id: unit.id.replace('unit', 'flag'), colour: flag }] : unit,
);
const flags = (war) => war.all('flag').map(({ colour }) => colour);

describe('a migration', () => {
  it('splits a record, and deletes the new part when it goes', () => {
    expect(afterEachStep(upgraded([[splitFlags]]), flags)).toEqual([[], ['red'], ['red'], ['red'], [], ['blue'], []]);
  });

  it('drops a kind of record, with its deletions', () => {
    const { steps } = upgraded([[eachRecord(['rumour'], () => [])]]);
    expect(JSON.stringify(steps)).not.toContain('rumour');
    expect(steps.map(({ label }) => label)).toEqual(STEPS.map(({ label }) => label));
  });

  it('renames a kind, in deletions too', () => {
    const journal = upgraded([[eachRecord(['rumour'], () => ({ id: 'tale:3' }))]]);
    expect(afterEachStep(journal, (war) => war.all('tale').length)).toEqual([0, 0, 1, 1, 1, 1, 0]);
  });

  it('sees the campaign as it was at each step, and leaves past weeks so', () => {
    const owned = eachRecord(['unit'], (unit, { after }) => ({ ...unit, owner: after.find(unit.polity).name }));
    const journal = upgraded([[owned]]);
    expect(presentAt(journal.steps, 1).find((each) => each.id === 'unit:2').owner).toBe('Aldmark');
    expect(journal.steps[4].change.put[0].owner).toBe('Newmark');
  });

  it('adds records under ids that play will never hand out again', () => {
    const remember = eachStep(({ put, del }, { before, newId }) => {
      const gone = before.all('unit').filter((unit) => del.includes(unit.id));
      return { put: [...put, ...gone.map(({ flag }) => ({ id: newId('grave'), flag }))], del };
    });
    const greet = eachStep(({ put, del }, { before, newId }) => ({
      put: before.find('clock:0') ? put : [...put, { id: newId('grave') }],
      del,
    }));
    const journal = upgraded([[remember, greet]]);
    expect(journal.war.all('grave')).toEqual([{ id: 'grave:4', flag: 'blue' }, { id: 'grave:5' }]);
    expect(afterEachStep(journal, (war) => war.get('clock:0').nextSerial)).toEqual(STEPS.map(() => 6));
  });

  it('is given what the version before it made, and runs only on older files', () => {
    const shout = eachRecord(['flag', 'polity'], (record, { after }) => ({
      ...record,
      flags: after.all('flag').length,
    }));
    const flagsAtRenaming = (version) => upgraded([[splitFlags], [shout]], { version }).war.get('polity:1').flags;
    expect([flagsAtRenaming(1), flagsAtRenaming(2)]).toEqual([1, 0]);
  });

  it('keeps what was waiting to be redone', () => {
    const journal = upgraded([[splitFlags]], { undone: 3 });
    expect(journal.standing).toMatchObject({ undo: 'Rename', redo: 'Furl' });
    const redone = [1, 2, 3].map(() => journal.write(journal.redoLine()) && flags(journal.war));
    expect([redone, journal.standing.redo]).toEqual([[[], ['blue'], []], null]);
  });

  it('refuses by name a file whose records it cannot read', () => {
    const shout = eachRecord(['rumour'], (rumour) => ({ ...rumour, text: rumour.text.toUpperCase() }));
    expect(() => upgraded([[shout]])).toThrow('Old cannot be used: one of its records does not fit format 1');
  });

  it('imports nothing from outside its folder, since today’s rules will change', () => {
    const folder = join(import.meta.dirname, 'migrations');
    const sources = readdirSync(folder, { recursive: true }).filter((name) => /(?<!\.test)\.ts$/.test(name));
    const imported = sources.flatMap((name) =>
      [...readFileSync(join(folder, name), 'utf8').matchAll(/from '(\.[^']*)'/g)].map(([, path]) =>
        join(name, '..', path),
      ),
    );
    expect(imported).toContain('rewrites');
    expect(imported.filter((path) => path.startsWith('..'))).toEqual([]);
  });
});
