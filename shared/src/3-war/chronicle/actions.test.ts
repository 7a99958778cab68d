import { expect, it } from 'vitest';
import { Playthrough } from '../../6-app/registry/playthrough';

const begin = () => new Playthrough({ name: 'Test', polities: [{ name: 'Aldmark', treasury: 20 }] });

it('adds, edits and deletes a note', () => {
  const play = begin();
  const id = play.act('note.add', { text: ' The duke lies.\u2028Watch him. ', about: ['polity:1'], shared: true });
  expect(play.war.get(id)).toMatchObject({
    day: 0,
    topic: 'note',
    text: 'The duke lies.\u2028Watch him.',
    shared: true,
  });
  play.act('note.edit', { id, daysAgo: 0, text: 'He told the truth.' });
  expect(play.war.get(id)).toEqual({ id, day: 0, topic: 'note', text: 'He told the truth.', about: [] });
  play.act('note.delete', { id });
  expect(play.war.find(id)).toBeUndefined();
});

it('keeps a note about a place or a hex, and refuses one about a place that is not there', () => {
  const play = begin();
  const about = [play.act('place.add', { name: 'Ford' }), 'hex:3002'];
  expect(play.war.get(play.act('note.add', { text: 'A troll sleeps here.', about })).about).toEqual(about);
  expect(() => play.act('note.add', { text: 'Lost', about: ['place:99'] })).toThrow('no longer in the campaign');
});

it('refuses an empty note, and one from before the war', () => {
  expect(() => begin().act('note.add', { text: '  ' })).toThrow('Write the note first');
  expect(() => begin().act('note.add', { text: 'Once', daysAgo: 1 })).toThrow('The war is only 0 days old');
});

it('leaves the record of play alone', () => {
  const play = begin();
  play.arrange('Play', (war) => war.chronicle('army', 'Pikes mustered.'));
  const { id } = play.war.all('entry').at(-1);
  expect(() => play.act('note.delete', { id })).toThrow('Only a note can be changed');
  expect(() => play.act('note.edit', { id, daysAgo: 0, text: 'No' })).toThrow('Only a note can be changed');
});
