import { readJournal } from '@warledger/shared/6-app/journal/read';
import { writeJournal } from '@warledger/shared/6-app/journal/write';
import { Playthrough } from '@warledger/shared/6-app/registry/playthrough';
import { expect, it } from 'vitest';
import { foldOwn } from './fold-own';

it('folds a new file’s text as the next start will read it', async () => {
  const play = new Playthrough({ name: 'Émeute', polities: [{ name: 'Aldmark', treasury: 20, income: 1 }] });
  for (let week = 0; week < 12; week++) play.act('time.advance', { from: play.war.day, defaults: true });
  const { text } = writeJournal(play.steps, { id: crypto.randomUUID() });
  const [own, { journal }] = [await foldOwn(text), readJournal(Buffer.from(text), 'The file')];
  expect([own.standing, own.sum, own.steps]).toEqual([journal.standing, journal.sum, journal.steps]);
});
