import { Menu } from '@mantine/core';
import {
  IconChevronDown,
  IconCloudFog,
  IconFlag,
  IconGavel,
  IconHeartHandshake,
  IconPlusMinus,
  IconTrash,
  IconUsersPlus,
} from '@tabler/icons-react';
import { SIDES } from '@warledger/shared/3-war/battle/naming';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { say } from '../../../3-session/mirror/words';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';
import { discard } from '../discard';
import { openConditions } from './ConditionsDialog';
import { openModifier } from './ModifierDialog';
import { openReinforcements } from './ReinforceDialog';
import { giveRuling } from './rule';

/** The GM's word on the battle as a whole. */
export function BattleMenu({ field }: { field: FieldInHand }): ReactNode {
  const { battle } = field;
  return (
    <Menu width={290}>
      <Menu.Target>
        <Command icon={IconGavel} rightSection={<IconChevronDown size={14} />}>
          Rulings
        </Command>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item leftSection={<IconPlusMinus size={16} />} onClick={() => openModifier(field, [], 'add')}>
          Add a modifier…
        </Menu.Item>
        <Menu.Item leftSection={<IconCloudFog size={16} />} onClick={() => openConditions(battle)}>
          Change the conditions…
        </Menu.Item>
        <Menu.Item leftSection={<IconUsersPlus size={16} />} onClick={() => openReinforcements(battle)}>
          Bring in reinforcements…
        </Menu.Item>
        <Menu.Label>End the battle</Menu.Label>
        {SIDES.map((side) => (
          <Menu.Item
            key={side}
            leftSection={<IconFlag size={16} />}
            onClick={() => giveRuling(battle, { kind: 'surrender', side })}
          >
            Surrender of {battle.sides[side].name}
          </Menu.Item>
        ))}
        <Menu.Item leftSection={<IconHeartHandshake size={16} />} onClick={() => giveRuling(battle, { kind: 'truce' })}>
          Truce
        </Menu.Item>
        <Menu.Divider />
        <Menu.Item color="red" leftSection={<IconTrash size={16} />} onClick={() => discard(battle)}>
          {say('Discard, changing no {unit}')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
