import { chooseBonusTactic, chooseOfficeBoon, forgetBoon, learnBoon } from './boons';
import { captureCommander, endCaptivity, ransomCommander } from './captivity';
import { payDouble, promoteFromRanks } from './leaderless';
import { appointCommander } from './offices';
import { assignCommander, createCommander, editCommander, recallCommander, retireCommander } from './service';

export const commanderActions = {
  'commander.create': createCommander,
  'commander.edit': editCommander,
  'commander.assign': assignCommander,
  'commander.appoint': appointCommander,
  'commander.learn': learnBoon,
  'commander.forget': forgetBoon,
  'commander.chooseTactic': chooseBonusTactic,
  'commander.chooseOfficeBoon': chooseOfficeBoon,
  'commander.promoteFromRanks': promoteFromRanks,
  'commander.payDouble': payDouble,
  'commander.retire': retireCommander,
  'commander.recall': recallCommander,
  'commander.capture': captureCommander,
  'commander.ransom': ransomCommander,
  'commander.endCaptivity': endCaptivity,
};
