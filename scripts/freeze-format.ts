// Freezes the present format as a file that a test opens for ever. Until its release, run it whenever the format changes:
//   npx tsx scripts/freeze-format.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RELEASED_VERSION } from '@warledger/shared/6-app/journal/migrations/migrations';
import { readJournal } from '@warledger/shared/6-app/journal/read';
import { kindsMissingFrom, writeSpecimen } from '@warledger/shared/6-app/journal/specimen';
import { verifyWhole } from '@warledger/shared/6-app/journal/verify';

const text = writeSpecimen();
const { journal } = readJournal(Buffer.from(text), 'The specimen');
verifyWhole(journal, 'The specimen');
const missing = kindsMissingFrom(journal);
if (missing.length > 0) throw new Error(`Add these kinds of record to the specimen: ${missing.join(', ')}`);

const folder = join(import.meta.dirname, '../shared/src/6-app/journal/fixtures');
const path = join(folder, `format-${journal.header.version}.warledger`);
if (journal.header.version <= RELEASED_VERSION) {
  throw new Error(`${path} has been released. A change to the format needs a migration, and a new file.`);
}
mkdirSync(folder, { recursive: true });
writeFileSync(path, text);
console.log(`Froze ${path}`);
