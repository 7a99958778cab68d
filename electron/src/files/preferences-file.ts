import { join } from 'node:path';
import { type Preferences, preferencesSchema } from '@warledger/shared/6-app/host/contract';
import { readFirstJsonFile, writeJsonFile } from './json-file';
import type { LibraryPlace } from './library-place';

const NAME = '.preferences.json';

export async function readPreferences(place: LibraryPlace): Promise<Preferences> {
  return (await readFirstJsonFile(place.everywhere(NAME), preferencesSchema)) ?? preferencesSchema.parse({});
}

export function writePreferences(place: LibraryPlace, preferences: Preferences): Promise<void> {
  return writeJsonFile(join(place.folder, NAME), preferences);
}
