import { Group } from '@mantine/core';
import { IconCrown, IconFeather } from '@tabler/icons-react';
import type { Sheet } from '@warledger/shared/3-war/government/sheet';
import type { ReactNode } from 'react';
import { navigate } from '../../../1-base/routes/location';
import { Command } from '../../../2-kit/buttons';
import { WorksCommands } from '../../../4-parts/holdings/WorksCommands';
import { EdictsInForce, openEdicts } from '../sheet/EdictsInForce';

/** What the leaders may do before the phase is closed. Each is an action of its own. */
export function EdictsPhase({ sheet }: { sheet: Sheet }): ReactNode {
  const { government } = sheet;
  return (
    <>
      <WorksCommands polity={government.polity} />
      <Group gap="xs">
        <Command icon={IconFeather} onClick={() => openEdicts(government)}>
          Issue edicts
        </Command>
        <Command icon={IconCrown} onClick={() => navigate(`/polity/${government.polity}/offices`)}>
          Appoint leaders
        </Command>
      </Group>
      <EdictsInForce sheet={sheet} />
    </>
  );
}
