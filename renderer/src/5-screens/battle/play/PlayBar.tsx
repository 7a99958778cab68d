import { Group, Menu } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconChevronDown, IconDice5, IconPlayerPlayFilled, IconPlayerStopFilled } from '@tabler/icons-react';
import { PHASE_NAMES } from '@warledger/shared/2-rules/engine/clock';
import { PHASES } from '@warledger/shared/2-rules/model/entry';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { key } from '../../../2-kit/hotkeys';
import { MOD } from '../../../2-kit/keys';
import { answersIn } from '../../../4-parts/battle/DieBox';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';
import common from '../battle.module.css';
import classes from './play.module.css';
import { useDice } from './use-dice';
import type { Player } from './use-player';

export function PlayBar({ field, player }: { field: FieldInHand; player: Player }): ReactNode {
  const { round, phase } = field.state.progress;
  const { blocked, playing, play, stop } = player;
  const hasTyped = answersIn(useDice(field).dice).length > 0;
  useHotkeys(
    [
      key('mod+Enter', () => play('phase')),
      key('shift+Enter', () => play('round')),
      key('mod+shift+Enter', () => play('end')),
    ],
    [],
  );
  useHotkeys([['Escape', stop, { preventDefault: false }]]);

  return (
    <div className={classes.playBar}>
      <h2 className={classes.round} aria-live="polite">
        Round {round}
      </h2>
      <ol className={classes.phases} aria-label="Phases">
        {PHASES.filter((each) => each !== 'ambush' || phase === each).map((each) => (
          <li key={each} aria-current={each === phase ? 'step' : undefined}>
            {PHASE_NAMES[each]}
          </li>
        ))}
      </ol>
      <Group gap={6} wrap="nowrap">
        {playing === 'end' || playing === 'auto' ? (
          <Command icon={IconPlayerStopFilled} hint="Esc" onClick={stop}>
            Stop
          </Command>
        ) : (
          <Menu>
            <Menu.Target>
              <Command rightSection={<IconChevronDown size={14} />} unavailable={blocked}>
                To the end
              </Command>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item
                onClick={() => play('end')}
                rightSection={<span className={common.soft}>{MOD} Shift Enter</span>}
              >
                With the orders as they stand
              </Menu.Item>
              <Menu.Item onClick={() => play('auto')}>With the built-in commander on both sides</Menu.Item>
            </Menu.Dropdown>
          </Menu>
        )}
        <Command hint="Shift Enter" unavailable={blocked} onClick={() => play('round')}>
          Play the round
        </Command>
        <Command
          variant={hasTyped ? 'default' : 'filled'}
          miw={160}
          icon={IconPlayerPlayFilled}
          hint={`${MOD} Enter`}
          unavailable={blocked}
          onClick={() => play('phase')}
        >
          Play {PHASE_NAMES[phase]} phase
        </Command>
        {hasTyped && (
          <Command
            variant="filled"
            icon={IconDice5}
            hint="Uses the dice in the boxes, and rolls each empty box"
            unavailable={blocked}
            onClick={() => play('rolls')}
          >
            Roll the rest
          </Command>
        )}
      </Group>
    </div>
  );
}
