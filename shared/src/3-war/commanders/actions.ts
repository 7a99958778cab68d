import { forgetBoon, learnBoon } from './boons';
import { captureCommander, endCaptivity, ransomCommander } from './captivity';
import { appointCommander } from './offices';
import { assignCommander, createCommander, editCommander, recallCommander, retireCommander } from './service';

export const commanderActions = {
  'commander.create': createCommander,
  'commander.edit': editCommander,
  'commander.assign': assignCommander,
  'commander.appoint': appointCommander,
  'commander.learn': learnBoon,
  'commander.forget': forgetBoon,
  'commander.retire': retireCommander,
  'commander.recall': recallCommander,
  'commander.capture': captureCommander,
  'commander.ransom': ransomCommander,
  'commander.endCaptivity': endCaptivity,
};
