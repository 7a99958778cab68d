import { IconPlus } from '@tabler/icons-react';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Command } from '../../2-kit/buttons';
import { useRecord } from '../../3-session/mirror/hooks';
import shared from '../../4-parts/scenes/scenes.module.css';
import { Objectives, openNewObjective } from '../../4-parts/scenes/tally/Objectives';
import { Tally } from '../../4-parts/scenes/tally/Tally';
import classes from './scenes-screen.module.css';

export function PointsTab({ scene }: { scene: Scene }): ReactNode {
  const battle = useRecord(scene.battle);
  return (
    <div className={classes.columns}>
      <div>
        <div className="caption">This scene’s objectives</div>
        {scene.objectives.length === 0 && (
          <p className={shared.quiet}>Name what the characters are here to do, and tick it when it is done.</p>
        )}
        <Objectives scene={scene} />
        <Command icon={IconPlus} mt={4} onClick={() => openNewObjective(scene.id)}>
          Add an objective
        </Command>
      </div>
      <div>
        <div className="caption">{battle ? <Link to={`/battle/${battle.id}`}>{battle.name}</Link> : 'The battle'}</div>
        {battle ? (
          <Tally battle={battle} />
        ) : (
          <p className={shared.quiet}>
            {scene.report
              ? 'Its battle is over, and the tally is in the report.'
              : 'Victory points count toward a battle. Edit this scene to make it part of one.'}
          </p>
        )}
      </div>
    </div>
  );
}
