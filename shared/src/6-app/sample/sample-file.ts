import type { RuleSetId } from '../../2-rules/model/shapes';
import { ruleSetIdField } from '../../2-rules/rule-sets/rule-sets';
import { byKey } from '../../3-war/government/scores';
import { writeJournal } from '../journal/write';
import type { Playthrough } from '../registry/playthrough';
import { playBeaconWar } from './pathfinder-war';
import { playSampleWar } from './sample-war';

interface SampleFile {
  name: string;
  /** Give it an id of its own, with `withNewId`, before it is saved. */
  text: string;
}

const ID = '00000000-0000-4000-8000-000000000002';

const SAMPLES: Record<RuleSetId, () => Playthrough> = { 'mass-combat': playSampleWar, pathfinder: playBeaconWar };

/** The build puts this function's result in its place, so that the app never plays the wars: see electron/vite.config.ts. */
export function sampleFiles(): Record<RuleSetId, SampleFile> {
  return byKey(ruleSetIdField.options, (id) => {
    const { journal, text } = writeJournal(SAMPLES[id]().steps, { id: ID });
    return { name: journal.war.settings.name, text };
  });
}
