import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Hosted } from '../testing/hosted';
import { scratchFolder } from '../testing/scratch';

const image = readFileSync(new URL('../../../assets/icon.png', import.meta.url)).toString('base64');
const file = (text) => ({ file: { fileName: 'Isles.json', base64: Buffer.from(text).toString('base64') } });

it('carries a map’s image from a setting into the campaign’s file, and out again', async () => {
  const app = new Hosted(scratchFolder());
  await app.call(
    'library.setting',
    file(JSON.stringify({ polities: [{ name: 'A' }], map: { rows: ['pw'], image: { data: image } } })),
  );
  const [before] = (await app.war()).all('map');
  const { fileName, text } = await app.call('campaign.saveSetting');
  const opened = await app.call('library.setting', file(text));
  expect([fileName, opened.undo, (await app.war()).all('map')[0].image]).toEqual(['Isles.json', null, before.image]);
  const bytes = await app.call('attachment.read', { hash: before.image.attachment });
  expect(Buffer.from(bytes).toString('base64')).toBe(image);
});

it('adds nothing to the library from a setting that is refused', async () => {
  const app = new Hosted(scratchFolder());
  await expect(app.call('library.setting', file('{"polities": [{"nmae": "A"}]}'))).rejects.toThrow(
    /^Isles.json: .*“nmae”/,
  );
  expect(await app.call('library.list')).toEqual([]);
});
