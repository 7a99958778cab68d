import { expect, it } from 'vitest';
import { SavedLines } from './saved-lines';

it('gives a long campaign back whole after it has been packed', async () => {
  const text = Array.from({ length: 100_000 }, (_, seq) => `{"seq":${seq},"label":"Close the week"}\n`).join('');
  const lines = new SavedLines(Buffer.from(text), async () => null);
  await lines.pack();
  lines.add(Buffer.from('last\n'));
  for (let reading = 0; reading < 2; reading++) {
    expect(String(await lines.between(0, lines.end)) === `${text}last\n`).toBe(true);
  }
  expect(lines.length).toBe(text.length + 5);
});
