import type { Rewrite } from '../rewrites';
import { seedAftermaths } from './aftermath-seeds';
import { sourceBattleLogs } from './battle-logs';
import { renameFrays } from './battle-progress';
import { identifyBuildings } from './building-ids';
import { nameCaptors } from './captors';
import { identifyEntries } from './entry-ids';
import { giveGists } from './gists';
import { sourceLedgerCauses } from './ledger-causes';
import { markMergedUnits } from './mergers';
import { markOwnAffairs } from './own-affairs';
import { sourceSceneDeeds } from './scene-deeds';
import { identifySceneEntries } from './scene-ids';
import { packSceneRolls } from './scene-rolls';
import { followRenamedPolities } from './side-names';
import { nameSpawnMakers } from './spawn';

/** From format 1 to format 2, in order. Each rewrite has a file of its own in this folder. */
export const TO_FORMAT_2: readonly Rewrite[] = [
  nameCaptors,
  markMergedUnits,
  seedAftermaths,
  sourceBattleLogs,
  sourceLedgerCauses,
  packSceneRolls,
  renameFrays,
  sourceSceneDeeds,
  followRenamedPolities,
  markOwnAffairs,
  nameSpawnMakers,
  identifyEntries,
  identifyBuildings,
  identifySceneEntries,
  giveGists,
];
