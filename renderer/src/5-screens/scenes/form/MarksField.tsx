import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { AIMED_SQUARE } from '@warledger/shared/3-war/scenes/field/blocks';
import { isStanding, piecesIn, whyGone } from '@warledger/shared/3-war/scenes/field/pieces';
import { type DiagramMark, marksField, type PieceId } from '@warledger/shared/3-war/scenes/field/records';
import { landingOf, liveMarks, type MissileSpread } from '@warledger/shared/3-war/scenes/field/strike';
import { marksAround } from '@warledger/shared/3-war/scenes/siege/aim';
import type { ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { NumberField } from '../../../4-parts/forms/fields';
import { foresee } from '../../../4-parts/forms/foresee';
import { useField, useLapse } from '../../../4-parts/forms/form-context';
import { recordOptions } from '../../../4-parts/forms/options';
import { Diagram } from '../log/Diagram';
import classes from '../scenes-screen.module.css';
import { ListField } from './ListField';

const NOTHING_TO_ADD = 'Add troops under Morale, or a wall under Siege, and their saves and damage are rolled for you';

interface Props {
  scene: Id<'scene'>;
  /** What a hit would cover, if that is known yet. */
  spread: MissileSpread | null;
  /** What stands on the square aimed at, where that is chosen in a field of its own. */
  aimedAt?: PieceId | null;
}

function lapseOf(war: War, mark: DiagramMark): string {
  const piece = war.find<'combatant' | 'structure' | 'siegeEngine'>(mark.piece);
  const fate = piece && whyGone(piece);
  return `${fate ? `${piece.name} ${fate}, and` : 'Something that has left the scene'} is taken out of the line of fire.`;
}

/** Who and what stands around the square aimed at, beside a plan of what a hit would cover. */
export function MarksField({ scene, spread, aimedAt = null }: Props): ReactNode {
  const war = useWar();
  const marks = useField<DiagramMark[]>('marks').value;
  const pieces = piecesIn(war, scene).filter((piece) => isStanding(piece) && piece.id !== aimedAt);
  const kept = marks.filter(({ piece }) => pieces.some(({ id }) => id === piece));
  const gone = marks.find((mark) => !kept.includes(mark));
  useLapse(
    'marks',
    gone ? lapseOf(war, gone) : null,
    marks.filter((mark) => mark !== gone),
  );
  const unmarked = pieces.filter(({ id }) => !marks.some(({ piece }) => piece === id));
  const next =
    unmarked.find((piece) => !('side' in piece)) ??
    unmarked.find((piece) => 'side' in piece && piece.side === 'enemies') ??
    unmarked[0];
  const shown = marksAround(aimedAt, kept);
  const hit =
    spread && foresee(marksField, shown, (valid) => landingOf(war, liveMarks(war, scene, valid), spread, AIMED_SQUARE));
  return (
    <div className={classes.marks}>
      <ListField
        path="marks"
        title={aimedAt ? 'Also in the line of fire' : 'In the line of fire'}
        add="Add a target"
        fresh={next && { piece: next.id, right: 0, beyond: 0 }}
        unavailable={!next && NOTHING_TO_ADD}
      >
        {(row) => (
          <>
            <ChoiceField path={`${row}.piece`} label="Who or what" w={170} options={recordOptions(pieces)} />
            <NumberField path={`${row}.right`} label="Squares right" />
            <NumberField path={`${row}.beyond`} label="Squares beyond" w={98} />
          </>
        )}
      </ListField>
      {hit && shown.length > 0 && <Diagram landing={hit} />}
    </div>
  );
}
