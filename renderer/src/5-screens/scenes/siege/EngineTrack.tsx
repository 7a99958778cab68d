import { plain } from '@warledger/shared/1-core/text/format';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { cellsOf } from '@warledger/shared/3-war/rule-tables/table';
import { spanOf } from '@warledger/shared/3-war/scenes/clock';
import { ENGINE_KINDS } from '@warledger/shared/3-war/scenes/siege/engine-types';
import type { SiegeEngine } from '@warledger/shared/3-war/scenes/siege/records';
import { ENGINES } from '@warledger/shared/3-war/scenes/siege/tables';
import { taskOf } from '@warledger/shared/3-war/scenes/siege/task';
import type { CSSProperties, ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import classes from '../scenes-screen.module.css';

interface TrackStep {
  words: string;
  /** From 0 to 1. */
  done: number;
  current: boolean;
}

function stepsOf(war: War, engine: SiegeEngine): TrackStep[] {
  const task = taskOf(war, engine);
  const { work, effort } = engine;
  const only = (words: string, done = 0): TrackStep[] => [{ words, done, current: task.kind !== 'idle' }];
  if (work)
    return only(
      `${work.job === 'building' ? 'Building' : 'Repairing'}: ${plain(work.done)} of ${plain(work.needed)} gp`,
      work.done / work.needed,
    );
  if (task.kind === 'chore') return only(`${spanOf(task.rounds)} of ${task.chore} left`);
  if (task.kind === 'rolling') return only('Rolling forward');
  if (task.kind === 'idle') return only(task.why, Number(engine.loaded));

  const { aim, load } = cellsOf(war, ENGINES, engine.type);
  const labour = (kind: string, [todo, did]: string[], needed: number | null, finished: boolean): TrackStep[] => {
    if (needed === null) return [];
    const current = task.kind === kind;
    const spent = current ? effort : 0;
    return [
      {
        words: finished ? `${did}` : `${todo} ${plain(spent)}/${needed}`,
        done: finished ? 1 : spent / needed,
        current,
      },
    ];
  };
  return [
    ...labour('aiming', ['Aim', 'Aimed'], aim, engine.aimed),
    ...labour('loading', ['Load', 'Loaded'], load, engine.loaded),
    { words: ENGINE_KINDS[engine.type].family === 'ram' ? 'Swing' : 'Loose', done: 0, current: task.kind === 'firing' },
  ];
}

/** Where a crew has got to, in full-round actions. */
export function EngineTrack({ engine }: { engine: SiegeEngine }): ReactNode {
  return (
    <ol className={classes.track}>
      {stepsOf(useWar(), engine).map(({ words, done, current }) => (
        <li
          key={words}
          aria-current={current ? 'step' : undefined}
          style={{ '--done': `${done * 100}%` } as CSSProperties}
        >
          {words}
        </li>
      ))}
    </ol>
  );
}
