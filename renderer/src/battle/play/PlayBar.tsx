import { Group, Menu } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconChevronDown, IconDice5, IconPlayerPlayFilled, IconPlayerStopFilled } from '@tabler/icons-react';
import { PHASES } from '@warledger/shared/catalogue/entry';
import { PHASE_NAMES } from '@warledger/shared/engine/clock';
import type { MouseEvent, ReactNode } from 'react';
import { MOD } from '../../app/shortcuts';
import { Command } from '../../kit/buttons';
import classes from '../battle.module.css';
import { answersIn, dieBoxes } from '../DieBox';
import { key } from '../key';
import { type FieldInHand, useDice } from './use-field';
import type { Player, Stretch } from './use-player';

export function PlayBar({ field, player }: { field: FieldInHand; player: Player }): ReactNode {
  const { round, phase } = field.state.progress;
  const { blocked, playing, play, stop } = player;
  const { dice, rolls } = useDice(field);
  const hasTyped = answersIn(dice, rolls).length > 0;
  useHotkeys(
    [
      key('mod+Enter', () => play('phase')),
      key('shift+Enter', () => play('round')),
      key('mod+shift+Enter', () => play('end')),
    ],
    [],
  );
  useHotkeys([key('D', () => dieBoxes()[0]?.focus()), ['Escape', stop, { preventDefault: false }]]);
  // The second half of a double click would play a phase that nobody has looked at.
  const once =
    (stretch: Stretch) =>
    (event: MouseEvent): unknown =>
      event.detail > 1 || play(stretch);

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
                rightSection={<span className={classes.soft}>{MOD} Shift Enter</span>}
              >
                With the orders as they stand
              </Menu.Item>
              <Menu.Item onClick={() => play('auto')}>With the built-in commander on both sides</Menu.Item>
            </Menu.Dropdown>
          </Menu>
        )}
        <Command hint="Shift Enter" unavailable={blocked} onClick={once('round')}>
          Play the round
        </Command>
        <Command
          variant={hasTyped ? 'default' : 'filled'}
          miw={160}
          icon={IconPlayerPlayFilled}
          hint={`${MOD} Enter`}
          unavailable={blocked}
          onClick={once('phase')}
        >
          Play {PHASE_NAMES[phase]} phase
        </Command>
        {hasTyped && (
          <Command
            variant="filled"
            icon={IconDice5}
            hint="Uses the dice in the boxes, and rolls all the others"
            unavailable={blocked}
            onClick={once('rolls')}
          >
            Roll the rest
          </Command>
        )}
      </Group>
    </div>
  );
}
