import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { refuse } from '../../1-core/values/result';
import type { Scenario } from '../../2-rules/forecast/scenario';
import { MAX_SCENARIO_LENGTH, readScenario } from './read-scenario';

export function checkScenarioSize(bytes: number): void {
  if (bytes > MAX_SCENARIO_LENGTH) refuse(`A scenario can be ${MAX_SCENARIO_LENGTH / 1e6} MB at most`);
}

/** A scenario file as an editor saved it: UTF-8, unless a byte order mark says otherwise. */
export function readScenarioBytes(bytes: Uint8Array): Scenario {
  return readScenario(legacyHookDecode(bytes));
}
