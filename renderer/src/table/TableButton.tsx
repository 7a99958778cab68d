import { Button, Switch } from '@mantine/core';
import { IconDeviceTv } from '@tabler/icons-react';
import { isUnderArms } from '@warledger/shared/army/unit';
import { hasBegun } from '@warledger/shared/battle/battle-of';
import { fieldOf, witnessOf } from '@warledger/shared/reports/table-view';
import type { ReactNode } from 'react';
import { openTableWindow } from '../host/table-window';
import { Command } from '../kit/buttons';
import { DialogButtons } from '../kit/DialogButtons';
import { openDialog } from '../kit/dialogs';
import { act } from '../session/act';
import { useWar } from '../session/hooks';
import { feedTable } from './feed';
import { Reveals } from './Reveals';
import { battleOnScreen, shareBattle, useShowing } from './showing';

feedTable();

export function openTableControls(): void {
  void openDialog({ title: 'Table display', size: 680 }, <TableControls />);
}

export function TableButton(): ReactNode {
  return (
    <Command variant="subtle" color="gray" flex="none" icon={IconDeviceTv} onClick={openTableControls}>
      Table display
    </Command>
  );
}

function TableControls(): ReactNode {
  const war = useWar();
  const { shared } = useShowing();
  const battle = war
    .all('battle')
    .filter(hasBegun)
    .find(({ id }) => id === battleOnScreen());
  return (
    <>
      {battle ? (
        <Reveals
          title={battle.name}
          units={fieldOf(war, battle).forces.map((force, key) => ({ ...force, key }))}
          reveal={(units, revealed) => act('battle.reveal', { battle: battle.id, units, revealed })}
        />
      ) : (
        <Reveals
          title="Units under arms"
          units={war
            .all('unit')
            .filter(isUnderArms)
            .map((unit) => ({ ...unit, key: unit.id }))}
          reveal={(units, revealed) => act('unit.set', { units, revealed })}
        />
      )}
      {battle && !witnessOf(war, battle).tookPart && (
        <Switch
          mt="sm"
          label="Show this battle, though the players have no unit in it"
          checked={shared.includes(battle.id)}
          onChange={({ currentTarget }) => shareBattle(battle.id, currentTarget.checked)}
        />
      )}
      <DialogButtons cancel="Done">
        <Button data-autofocus leftSection={<IconDeviceTv size={15} />} onClick={openTableWindow}>
          Open the players’ window
        </Button>
      </DialogButtons>
    </>
  );
}
