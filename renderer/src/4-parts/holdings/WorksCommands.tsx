import { Group, Stack, Text } from '@mantine/core';
import { IconFlag, IconHammer, IconHomePlus, IconScale, IconShovel } from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { madeThisTurn } from '@warledger/shared/3-war/government/allowances';
import type { Limits } from '@warledger/shared/3-war/government/edicts';
import { holdingsOf } from '@warledger/shared/3-war/government/settlements/holdings';
import { requireSheet } from '@warledger/shared/3-war/government/sheet';
import { NO_LIMIT } from '@warledger/shared/3-war/government/tables';
import type { Allowance } from '@warledger/shared/3-war/government/turn-records';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { useWar } from '../../3-session/mirror/hooks';
import { openBestBuys } from './BestBuys';
import { openLandWork } from './land/LandForm';
import { openFounding } from './towns/town-dialogs';
import { openWorks } from './towns/WorksDialog';

/** All that a governed polity can claim and build. */
export function WorksCommands({ polity }: { polity: Id<'polity'> }): ReactNode {
  const { towns } = holdingsOf(useWar(), polity);
  return (
    <Stack gap={4}>
      <Group gap="xs">
        <Command icon={IconFlag} onClick={() => openLandWork(polity, { work: 'claim' })}>
          Claim
        </Command>
        <Command icon={IconShovel} onClick={() => openLandWork(polity, { work: 'farm' })}>
          Improve
        </Command>
        <Command icon={IconHomePlus} onClick={() => openFounding(polity)}>
          Found a settlement
        </Command>
        <Command
          icon={IconHammer}
          unavailable={towns.length === 0 && 'Found a settlement first'}
          onClick={() => openWorks(polity)}
        >
          Build
        </Command>
        <Command icon={IconScale} onClick={() => openBestBuys(polity)}>
          Best buys
        </Command>
      </Group>
      <Allowances polity={polity} of={['claims', 'improvements', 'settlements', 'buildings']} />
    </Stack>
  );
}

/** How much of the open turn's limits is used. */
export function Allowances({ polity, of }: { polity: Id<'polity'>; of: (Allowance & keyof Limits)[] }): ReactNode {
  const war = useWar();
  const { limits } = requireSheet(war, polity);
  const used = of.map(
    (allowance) =>
      `${allowance} ${plain(madeThisTurn(war, polity, allowance))}${limits[allowance] === NO_LIMIT ? '' : ` of ${plain(limits[allowance])}`}`,
  );
  return (
    <Text size="sm" c="dimmed">
      This turn: {used.join(', ')}.
    </Text>
  );
}
