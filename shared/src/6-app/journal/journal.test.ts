import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../1-core/values/result';
import { perform } from '../registry/perform';
import { Playthrough } from '../registry/playthrough';
import { readJournal } from './read';
import { presentRecords } from './weeks';
import { writeJournal } from './write';

const id = '5d1c2a52-7f0e-4a57-9d43-0c6b1f1e8a11';
const read = (text, migrations) => readJournal(Buffer.from(text), 'war.warledger', migrations);
const nameIn = (text) => read(text).journal.war.settings.name;

/** A journal and the text of its file, which grow together. */
function begin(...names) {
  const { steps } = new Playthrough({ name: 'First', polities: [{ name: 'Aldmark', treasury: 20 }] });
  const file = writeJournal(steps, { id });
  const { journal } = file;
  const store = (line) => {
    const sealed = journal.seal(line);
    journal.take(sealed);
    file.text += sealed.text;
  };
  const rename = (name) => store(journal.lineFor(unwrap(perform(journal.war, 'campaign.rename', { name }))));
  names.forEach(rename);
  return Object.assign(file, {
    store,
    rename,
    undo: () => store(journal.undoLine()),
    redo: () => store(journal.redoLine()),
  });
}

describe('undo and redo', () => {
  it('are still there after a restart', () => {
    const file = begin('Second', 'Third');
    file.undo();
    expect(read(file.text).journal.standing).toMatchObject({
      undo: 'Rename the campaign Second',
      redo: 'Rename the campaign Third',
    });
    expect(nameIn(file.text)).toBe('Second');
  });

  it('stop at the first line', () => {
    expect(begin().undo).toThrow('There is nothing to undo');
  });

  it('forget what was undone once something else is done', () => {
    const file = begin('Second');
    file.undo();
    file.rename('Another');
    expect(file.redo).toThrow('There is nothing to redo');
  });

  it('behave as a stack in any order, in memory and from the file alike', () => {
    const check = (moves) => {
      const file = begin();
      const names = ['First'];
      let at = 0;
      for (const [index, move] of moves.entries()) {
        if (move === 'do') {
          names.splice(++at, Infinity, `Name ${index}`);
          file.rename(names[at]);
        } else if (move === 'undo' ? at > 0 : at < names.length - 1) {
          at += move === 'undo' ? -1 : 1;
          file[move]();
        }
      }
      expect([file.journal.war.settings.name, nameIn(file.text)]).toEqual([names[at], names[at]]);
      expect(read(file.text).journal.standing).toEqual(file.journal.standing);
    };
    fc.assert(fc.property(fc.array(fc.constantFrom('do', 'undo', 'redo'), { minLength: 10 }), check), { seed: 1 });
  });

  it('give files that have parted ways different revisions, even after the same action', () => {
    expect(begin('A', 'Same').journal.standing.revision).not.toBe(begin('B', 'Same').journal.standing.revision);
  });
});

describe('reading a file', () => {
  it.each(['Orrin’s "Wolves" & <b>Sons</b>, 狼 🐺', '__proto__', '=1+1', 'a\u2028b\r\nc', 'half \ud83d'])(
    'keeps the text %j, in plain ASCII',
    (name) => {
      const { text } = begin(name);
      expect(text).toMatch(/^[\n -~]+$/);
      expect(nameIn(text)).toBe(name);
    },
  );

  it.each([
    ['CRLF line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['no final line feed', (text) => text.trimEnd()],
    ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
    ['blanks around its lines', (text) => text.replaceAll('\n', ' \t\n ')],
  ])('is the same with %s', (_, resave) => {
    const { text, journal } = begin('Second');
    const reading = read(resave(text));
    expect(reading).toMatchObject({ torn: false, damage: null });
    expect(reading.journal.standing).toEqual(journal.standing);
    expect(presentRecords(reading.journal.war)).toEqual(presentRecords(journal.war));
  });

  it('notices a change to any one byte, and reads nothing past it', () => {
    const bytes = Buffer.from(begin('Second', 'Third').text);
    for (let at = 0; at < bytes.length; at++) {
      const changed = Buffer.from(bytes);
      changed[at] ^= 1;
      const linesBefore = bytes.toString('latin1', 0, at).split('\n').length - 2;
      if (linesBefore < 1) expect(() => read(changed)).toThrow(/^war\.warledger /);
      else expect(read(changed)).toMatchObject({ journal: { seq: linesBefore }, torn: at === bytes.length - 1 });
    }
  });

  it.each([
    ['missing', (lines) => lines.toSpliced(3, 1)],
    ['repeated', (lines) => lines.toSpliced(3, 0, lines[2])],
    ['from another file', (lines) => lines.with(3, begin('Other', 'Third').text.split('\n')[3])],
  ])('stops at a line that is %s', (_, edit) => {
    const { journal, damage } = read(edit(begin('Second', 'Third', 'Fourth').text.split('\n')).join('\n'));
    expect([journal.war.settings.name, damage]).toEqual(['Second', expect.stringContaining('damaged at line 4,')]);
  });

  it('stops at an undo that names the wrong line', () => {
    const { text, journal } = begin('Second', 'Third');
    const wrong = journal.seal({ seq: 4, label: 'Undo', undoes: 2 });
    expect(read(text + wrong.text).damage).toContain('damaged at line 5,');
  });

  it.each([
    ['', 'is empty'],
    ['Name,Size\nPikes,V\n', 'is not a Warledger campaign'],
    ['{"format":"other","version":1}\n', 'is not a Warledger campaign'],
    ['['.repeat(1_000_000), 'is not a Warledger campaign'],
    ['{"format":"warledger","version":99,"anything":"new"}\n', 'was saved by a newer Warledger'],
  ])('refuses by name what it cannot read (%#)', (text, cause) => {
    expect(() => read(text)).toThrow(`war.warledger ${cause}`);
  });
});

describe('a record that was there before', () => {
  const lastLine = (file) => JSON.parse(file.text.trimEnd().split('\n').at(-1));
  const putting = (file, record) =>
    file.store(file.journal.lineFor({ label: 'Put', change: { put: [record], del: [] } }));

  it('is written as its changed fields, and read back whole', () => {
    const file = begin('Second');
    expect(lastLine(file)).toMatchObject({ put: [], patch: [{ id: 'settings:0', name: 'Second' }] });
    expect(Object.keys(lastLine(file).patch[0])).toEqual(['id', 'name']);
    expect(read(file.text).journal.war.settings).toEqual({ ...begin().journal.war.settings, name: 'Second' });
  });

  it.each([{}, { shared: undefined }])('is written whole once it has lost a field (%o)', (without) => {
    const file = begin();
    const note = { id: 'entry:9', day: 0, topic: 'note', text: 'A plot', about: [] };
    putting(file, { ...note, shared: true });
    putting(file, { ...note, ...without });
    expect(lastLine(file).put).toEqual([note]);
    expect(read(file.text).journal.war.get(note.id)).toStrictEqual(note);
  });

  it('must be there, or the line is damage and none of it counts', () => {
    const file = begin();
    const patch = [
      { id: 'settings:0', name: 'Second' },
      { id: 'unit:7', hp: 1 },
    ];
    file.store({ seq: 2, label: 'Heal', put: [], patch, del: [] });
    expect(read(file.text).damage).toMatch(/damaged at line 3/);
    expect(nameIn(file.text)).toBe('First');
  });
});

describe('a value that history repeats', () => {
  const line = (amount, cause) => ({ label: 'Pikes', unit: 'unit:5', amount, causes: [[cause, 1]] });
  const putting = (file, ...put) => file.store(file.journal.lineFor({ label: 'Put', change: { put, del: [] } }));

  it('is not written a third time, even after a restart or an undo, and is held once', () => {
    const file = begin();
    const weeks = [line(-2, 'Mounts'), line(-2, 'Mounts'), line(-2, 'Mounts'), line(-2, 'Potions')];
    const postings = weeks.map((each, week) => ({ id: `posting:${10 + week}`, lines: [each] }));
    putting(file, postings[0]);
    putting(file, postings[1]);
    file.undo();
    const { journal } = read(file.text);
    const later = journal.write(journal.lineFor({ label: 'Weeks', change: { put: postings.slice(1), del: [] } }));
    expect(later).not.toContain('Mounts');
    const { war } = read(file.text + later).journal;
    const held = postings.map((posting) => war.get(posting.id).lines[0]);
    expect(held).toEqual(weeks);
    expect(held[2]).toBe(held[1]);
  });

  it('stays two objects in a present record', () => {
    const file = begin();
    putting(file, { id: 'unit:9', rulings: [1, 2, 3].map(() => line(1, 'Zeal')) });
    expect(new Set(read(file.text).journal.war.get('unit:9').rulings).size).toBe(3);
  });

  it('comes back as it was, whatever it holds, and leaves the record alone', () => {
    const awkward = fc.constantFrom('#', '#0', '##1', '#1 Company', ['#0', '#0', '#0'], { '#0': '#0 and more' });
    const check = (parts) => {
      const file = begin();
      const json = JSON.stringify(
        ['entry:7', 'unit:8', 'entry:9', 'entry:10'].map((id) => ({ id, parts, again: [parts] })),
      );
      const records = JSON.parse(json);
      for (const record of records) putting(file, record);
      for (const { war } of [file.journal, read(file.text).journal]) {
        expect(JSON.stringify(records.map(({ id }) => war.get(id)))).toBe(json);
      }
      expect(JSON.stringify(records)).toBe(json);
    };
    fc.assert(fc.property(fc.array(fc.oneof(awkward, fc.jsonValue({ maxDepth: 3 }))), check), { seed: 1 });
  });

  it('is plain text in a file of format 1', () => {
    const { steps } = new Playthrough({ name: '#0', polities: [{ name: '##1', treasury: 20 }] });
    const { text } = writeJournal(steps, { id, version: 1 });
    const { war } = read(read(text).upgrade.text).journal;
    expect([text.includes('"name":"#0"'), war.settings.name, war.all('polity')[0].name]).toEqual([true, '#0', '##1']);
  });

  it.each([
    ['is not there', [], '#999'],
    ['comes later', [['#1'], ['later']], '#0'],
    ['doubles without end', Array.from({ length: 60 }, (_, n) => (n ? [`#${n - 1}`, `#${n - 1}`] : [0])), '#59'],
  ])('is damage if it %s', (_, values, about) => {
    const file = begin();
    file.store({ seq: 2, label: 'Put', values, put: [{ id: 'entry:9', about }], del: [] });
    expect(read(file.text).damage).toMatch(/damaged at line 3/);
  });
});
