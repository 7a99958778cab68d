import { IconPlus } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { scenesOf } from '@warledger/shared/3-war/battle/victory-points';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Command } from '../../2-kit/buttons';
import { Panel } from '../../2-kit/Panel';
import { useRecord, useWar } from '../../3-session/mirror/hooks';
import { openNewScene } from './SceneDialog';
import classes from './scenes.module.css';
import { Objectives } from './tally/Objectives';
import { Tally } from './tally/Tally';

/** The player characters' part in a battle. Nothing is shown where the Rules of War are off. */
export function VictoryPoints({ battle: id }: { battle: Id<'battle'> }): ReactNode {
  const war = useWar();
  const battle = useRecord(id);
  if (!battle || !war.settings.scenes) return null;
  return (
    <Panel
      title="Victory points"
      actions={
        <Command icon={IconPlus} onClick={() => openNewScene(id)}>
          New scene
        </Command>
      }
    >
      <div className={classes.tally}>
        <Tally battle={battle} />
        {scenesOf(war, id).map((scene) => (
          <div key={scene.id}>
            <div className="caption">
              <Link to={`/scenes/${scene.id}`}>{scene.title}</Link>
            </div>
            <Objectives scene={scene} />
          </div>
        ))}
      </div>
    </Panel>
  );
}
