import { Anchor, Button } from '@mantine/core';
import { IconFeather } from '@tabler/icons-react';
import type { LogLine, Scene } from '@warledger/shared/3-war/scenes/records';
import { Fragment, type ReactNode, useState } from 'react';
import { Empty } from '../../../2-kit/Empty';
import { Panel } from '../../../2-kit/Panel';
import { Arithmetic } from './Arithmetic';
import { Diagram } from './Diagram';
import classes from './log.module.css';
import { useSceneLog } from './use-scene-log';

const LINES_AT_A_TIME = 150;

/** The latest landing, or the one that the GM has picked, over the log. */
export function SceneLog({ scene }: { scene: Scene }): ReactNode {
  const lines = useSceneLog(scene);
  const [room, setRoom] = useState(LINES_AT_A_TIME);
  const [picked, setPicked] = useState<LogLine | null>(null);
  const drawn = picked && lines.includes(picked) ? picked : lines.findLast(({ landing }) => landing);
  const first = Math.max(0, lines.length - room);

  return (
    <Panel title="Log" flush mih={0} actions={drawn && <span className="caption">Landed in round {drawn.round}</span>}>
      {drawn?.landing && <Diagram landing={drawn.landing} />}
      {lines.length === 0 && (
        <Empty icon={IconFeather} title="Nothing yet">
          Every roll appears here with its sum, and every shot with a plan of where it fell.
        </Empty>
      )}
      {lines.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable from the keyboard
        <div className={classes.log} role="log" aria-label="The scene’s log" tabIndex={0}>
          <div>
            {first > 0 && (
              <Button variant="subtle" fullWidth onClick={() => setRoom(room + LINES_AT_A_TIME)}>
                Show earlier lines
              </Button>
            )}
            {lines.slice(first).map((line, place, shown) => (
              <Fragment key={first + place}>
                {line.round !== shown[place - 1]?.round && (
                  <div className={`caption ${classes.round}`}>Round {line.round}</div>
                )}
                <div className={classes.line} data-tone={line.tone}>
                  {line.text} {line.roll && <Arithmetic roll={line.roll} each={line.each} />}
                  {line.landing && line !== drawn && (
                    <Anchor component="button" size="xs" underline="always" onClick={() => setPicked(line)}>
                      Show where
                    </Anchor>
                  )}
                </div>
              </Fragment>
            ))}
          </div>
        </div>
      )}
    </Panel>
  );
}
