import { writeJournal } from '../journal/write';
import { playSampleWar } from './sample-war';

export interface SampleFile {
  name: string;
  /** Give it an id of its own, with `withNewId`, before it is saved. */
  text: string;
}

const ID = '00000000-0000-4000-8000-000000000002';

/** The build puts this function's result in its place, so that the app never plays the war: see electron/vite.config.ts. */
export function sampleFile(): SampleFile {
  const { journal, text } = writeJournal(playSampleWar().steps, { id: ID });
  return { name: journal.war.settings.name, text };
}
