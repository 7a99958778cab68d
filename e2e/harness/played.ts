import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Playthrough } from '@warledger/shared/campaign/playthrough';
import { writeJournal } from '@warledger/shared/journal/write';
import type { App } from './app';

/** Puts a campaign that was played in code into the library, and opens it as a GM would. */
export async function openPlayed(app: App, { war, steps }: Playthrough): Promise<void> {
  const { name } = war.settings;
  await mkdir(app.library, { recursive: true });
  await writeFile(join(app.library, `${name}.warledger`), writeJournal(steps, { id: randomUUID() }).text);
  await app.page.reload();
  await app.page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  await app.page.getByRole('link', { name: 'War room' }).waitFor();
}
