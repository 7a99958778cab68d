import { Button, Stack, Switch } from '@mantine/core';
import { IconDeviceTv } from '@tabler/icons-react';
import { hasBegun } from '@warledger/shared/3-war/forces/engagements';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { witnessedBattleOf, witnessOf } from '@warledger/shared/5-papers/reports/table-view';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import { openTableWindow } from '../../3-session/delivery/table-window';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import classes from './controls.module.css';
import { feedTable } from './feed';
import { Miniature } from './Miniature';
import { PageChoice } from './PageChoice';
import { Reveals } from './Reveals';
import { battleOnScreen, shareBattle, useShowing } from './showing';

feedTable();

export function openTableControls(): void {
  void openDialog({ title: 'Table display', size: 1100 }, <TableControls />);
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
      <div className={classes.controls}>
        <Stack gap="xs">
          <Miniature />
          <PageChoice />
        </Stack>
        <div>
          {battle ? (
            <Reveals
              title={battle.name}
              units={witnessedBattleOf(war, battle).forces.map((force, key) => ({ ...force, key }))}
              reveal={(units, revealed) => act('battle.reveal', { battle: battle.id, units, revealed })}
            />
          ) : (
            <Reveals
              title={say('{Units} under arms')}
              units={war
                .all('unit')
                .filter(isUnderArms)
                .map((unit) => ({ ...unit, key: unit.id, name: labelOf(war, unit) }))}
              reveal={(units, revealed) => act('unit.set', { units, revealed })}
            />
          )}
          {battle && !witnessOf(war, battle).tookPart && (
            <Switch
              mt="sm"
              label={say('Show this battle, though the players have no {unit} in it')}
              checked={shared.includes(battle.id)}
              onChange={({ currentTarget }) => shareBattle(battle.id, currentTarget.checked)}
            />
          )}
        </div>
      </div>
      <DialogButtons cancel="Done">
        <Button data-autofocus leftSection={<IconDeviceTv size={15} />} onClick={openTableWindow}>
          Open the players’ window
        </Button>
      </DialogButtons>
    </>
  );
}
