import {
  IconArrowBackUp,
  IconAxe,
  IconCoins,
  IconDoorExit,
  IconFlag,
  IconFlagOff,
  IconGrave,
  IconHome,
  IconLifebuoy,
  IconLock,
  IconPencil,
  IconPrinter,
} from '@tabler/icons-react';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { isFormer, unitLedBy } from '@warledger/shared/3-war/forces/duty';
import { whyLocked } from '@warledger/shared/3-war/forces/selection';
import type { BarCommand, BarCommands } from '../../2-kit/CommandBar';
import { act } from '../../3-session/mirror/act';
import { say } from '../../3-session/mirror/words';
import { printCommanderCards } from '../print/open';
import { openChooseUnit } from './AssignDialogs';
import { openCapture, openRansom } from './CaptivityDialogs';
import { openEditCommander } from './CommanderDialog';

export function whyCommanderLocked(war: War, { id }: Commander): string | null {
  const unit = unitLedBy(war, id);
  return unit ? whyLocked(war, unit) : null;
}

export function captiveCommands(captive: Commander): BarCommand[] {
  const end = (how: 'released' | 'rescued' | 'executed') => (): unknown =>
    act('commander.endCaptivity', { commander: captive.id, how });
  return [
    {
      label: 'Ransom',
      icon: IconCoins,
      unavailable: !captive.polity && say('There is no {polity} to pay it'),
      run: () => openRansom(captive),
    },
    { label: 'Release', icon: IconDoorExit, run: end('released') },
    { label: 'Rescue', icon: IconLifebuoy, run: end('rescued') },
    { label: 'Execute', icon: IconAxe, run: end('executed') },
  ];
}

export function commanderCommands(war: War, commander: Commander): BarCommands {
  const { id } = commander;
  const unavailable = whyCommanderLocked(war, commander);
  const edit = { label: 'Edit', icon: IconPencil, unavailable, run: () => openEditCommander(commander) };
  const print = { label: 'Print the card…', icon: IconPrinter, run: () => printCommanderCards([id]) };
  if (commander.captivity) {
    const orders = captiveCommands(commander);
    return { main: orders.slice(0, 1), more: [orders.slice(1), [edit, print]] };
  }
  if (isFormer(commander)) {
    const recall = { label: 'Recall', icon: IconArrowBackUp, run: () => act('commander.recall', { commander: id }) };
    return { main: [recall], more: [[edit, print]] };
  }
  return {
    main: [{ label: say('Assign {a unit}'), icon: IconFlag, unavailable, run: () => openChooseUnit(commander) }, edit],
    more: [
      [
        {
          label: 'Relieve of command',
          icon: IconFlagOff,
          unavailable: unavailable || (!unitLedBy(war, id) && say(`${commander.name} leads no {unit}`)),
          run: () => act('commander.assign', { commander: id, unit: null }),
        },
        print,
      ],
      [
        { label: 'Take captive…', icon: IconLock, unavailable, run: () => openCapture(commander) },
        { label: 'Retire', icon: IconHome, unavailable, run: () => act('commander.retire', { commander: id }) },
        {
          label: 'Record a death',
          icon: IconGrave,
          unavailable,
          run: () => act('commander.retire', { commander: id, dead: true }),
        },
      ],
    ],
  };
}
