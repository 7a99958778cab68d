import type { Id } from '@warledger/shared/campaign/ids';
import { AIMED_SQUARE } from '@warledger/shared/scenes/field/blocks';
import { isStanding, piecesIn } from '@warledger/shared/scenes/field/pieces';
import { type Mark, marksField } from '@warledger/shared/scenes/field/records';
import { landingOf, liveMarks, type Spread } from '@warledger/shared/scenes/field/strike';
import type { ReactNode } from 'react';
import { useWar } from '../../session/hooks';
import { Diagram } from '../log/Diagram';
import classes from '../scenes.module.css';
import { ChoiceField, NumberField, recordChoices } from './fields';
import { ListField } from './lists';
import { foresee, useSceneForm } from './SceneForm';

const NOTHING_TO_ADD = 'Add troops under Morale, or a wall under Siege, and their saves and damage are rolled for you';

interface Props {
  scene: Id<'scene'>;
  /** What a hit would cover, if that is known yet. A `single` target has no place, since it is hit or it is not. */
  spread: Spread | 'single' | null;
}

/** Who and what stands around the square aimed at, beside a plan of what a hit would cover. */
export function MarksField({ scene, spread }: Props): ReactNode {
  const war = useWar();
  const marks: Mark[] = useSceneForm().getInputProps('marks').value;
  const single = spread === 'single';
  const isMarked = (id: string): boolean => marks.some(({ piece }) => piece === id);
  const pieces = piecesIn(war, scene).filter((piece) => isStanding(piece) || isMarked(piece.id));
  const unmarked = pieces.filter(({ id }) => !isMarked(id));
  const next =
    unmarked.find((piece) => !('side' in piece)) ??
    unmarked.find((piece) => 'side' in piece && piece.side === 'enemies') ??
    unmarked[0];
  const hit =
    spread &&
    !single &&
    foresee(marksField, marks, (valid) => landingOf(war, liveMarks(war, scene, valid), spread, AIMED_SQUARE));
  return (
    <div className={classes.marks}>
      <ListField
        path="marks"
        title={single ? 'What takes the damage' : 'In the line of fire'}
        add="Add a target"
        fresh={next && { piece: next.id, right: 0, beyond: 0 }}
        unavailable={single && marks.length > 0 ? 'It strikes one thing' : !next && NOTHING_TO_ADD}
      >
        {(row) => (
          <>
            <ChoiceField path={`${row}.piece`} label="Who or what" width={170} choices={recordChoices(pieces)} />
            {!single && <NumberField path={`${row}.right`} label="Squares right" />}
            {!single && <NumberField path={`${row}.beyond`} label="Squares beyond" width={98} />}
          </>
        )}
      </ListField>
      {hit && marks.length > 0 && <Diagram landing={hit} />}
    </div>
  );
}
