import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { isStanding, piecesIn } from '@warledger/shared/3-war/scenes/field/pieces';
import {
  aimedMark,
  attackBonus,
  engineRangeOf,
  isSameSquare,
  marksAround,
  shotCautions,
  spreadOf,
  TARGET_DEFAULTS,
  targetAc,
  whyTargetIsGone,
} from '@warledger/shared/3-war/scenes/siege/aim';
import { ENGINE_KINDS } from '@warledger/shared/3-war/scenes/siege/engine-types';
import { engineTargetSchema, type SiegeEngine, type Sight } from '@warledger/shared/3-war/scenes/siege/records';
import { UNAIMED } from '@warledger/shared/3-war/scenes/siege/task';
import type { ReactNode } from 'react';
import { Cautions } from '../../../2-kit/Cautions';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { NumberField, TextField, TickField } from '../../../4-parts/forms/fields';
import { foresee } from '../../../4-parts/forms/foresee';
import { type Hidden, hiddenIf } from '../../../4-parts/forms/hidden';
import { InputForm } from '../../../4-parts/forms/InputForm';
import { openOn } from '../../../4-parts/forms/open-on';
import { labelledOptions, none, recordOptions } from '../../../4-parts/forms/options';
import classes from '../../../4-parts/scenes/scenes.module.css';
import { AttackOdds } from '../AttackOdds';
import { ModifiersField } from '../form/ListField';
import { MarksField } from '../form/MarksField';

export const SIGHT_NAMES: Record<Sight, string> = {
  seen: 'In sight',
  observed: 'Seen by an observer',
  unseen: 'Unseen',
};

const PAYLOADS = [
  { value: 'stone', label: 'A stone' },
  { value: 'shot', label: 'A bag of shot' },
] as const;

export function openTarget({ id, name }: SiegeEngine, scene: Id<'scene'>): void {
  openOn(id, { title: `Orders for ${name}`, size: 740 }, (engine) => <TargetForm engine={engine} scene={scene} />);
}

function TargetForm({ engine, scene }: { engine: SiegeEngine; scene: Id<'scene'> }): ReactNode {
  const war = useWar();
  const { family } = ENGINE_KINDS[engine.type];
  const thrower = family === 'thrower';
  const reach = engineRangeOf(war, engine);
  const pieces = piecesIn(war, scene).filter((piece) => piece.id !== engine.id && isStanding(piece));
  const likeliest =
    pieces.find((piece) => !('side' in piece)) ?? pieces.find((piece) => 'side' in piece && piece.side !== engine.side);
  const usual = {
    ...TARGET_DEFAULTS,
    name: '',
    ac: family === 'ballista' ? 15 : TARGET_DEFAULTS.ac,
    range: family === 'ram' ? 0 : (reach?.least ?? 0) + 100,
  };
  const order = engine.target ?? usual;
  const standing = engine.target && !whyTargetIsGone(war, engine, engine.target);
  const aimedAt = aimedMark(engine, order);
  const initial = {
    ...order,
    engine: engine.id,
    piece: (standing ? aimedAt?.piece : likeliest?.id) ?? null,
    name: aimedAt ? '' : order.name,
    marks: standing ? order.marks.filter((mark) => mark !== aimedAt) : [],
    anew: !engine.target,
  };
  const hidden = ({ piece }: typeof initial): Hidden => ({
    ...hiddenIf(piece, { name: undefined }),
    ...hiddenIf(!thrower, { marks: [] }),
  });
  const foresight = (values: typeof initial): ReactNode =>
    foresee(
      engineTargetSchema,
      { ...values, name: values.name || 'it', marks: marksAround(values.piece, values.marks) },
      (target) => {
        const aimed = values.anew || !isSameSquare(engine, target) ? { ...engine, ...UNAIMED } : engine;
        return (
          <>
            {aimed.locked && 'It has the range, and hits without a roll.'}
            {family !== 'tower' && !aimed.locked && (
              <AttackOdds attack={attackBonus(war, aimed, target)} ac={targetAc(war, aimed, target)} />
            )}
            <Cautions cautions={shotCautions(war, engine, target)} />
          </>
        );
      },
    );

  return (
    <InputForm
      action="siege.aim"
      editing={Boolean(standing)}
      initial={initial}
      hidden={hidden}
      submit="Give the order"
      footer={foresight}
    >
      {(values) => (
        <>
          <FieldRow>
            <ChoiceField
              path="piece"
              label="Target"
              w={300}
              data-autofocus
              options={[none('Something that is not tracked'), ...recordOptions(pieces)]}
              alsoSet={() => ({ marks: [] })}
            />
            <TextField path="name" label="What it is" />
          </FieldRow>
          {!values.piece && values.marks.length === 0 && family !== 'tower' && (
            <div className={classes.quiet}>
              Damage is recorded only for the walls, engines and creatures that this scene tracks.
            </div>
          )}
          <FieldRow>
            {family !== 'ram' && (
              <NumberField
                path="range"
                label="Distance, ft"
                w={100}
                description={reach ? `${reach.least} to ${plain(reach.most)}` : undefined}
              />
            )}
            {(family === 'ram' || family === 'ballista') && (
              <NumberField path="ac" label="Its AC" description="A wall has 5" />
            )}
            {thrower && <ChoiceField path="sight" label="Sight" w={170} options={labelledOptions(SIGHT_NAMES)} />}
            {thrower && <NumberField path="ceiling" label="Ceiling, ft" blank="Open sky" />}
          </FieldRow>
          {thrower && engine.target && (
            <FieldRow>
              <TickField
                path="anew"
                label="Aim at a different square, and lose the ranging (as a new target or distance also does)"
              />
            </FieldRow>
          )}
          {reach && (
            <FieldRow title="Ammunition">
              {thrower && <ChoiceField path="payload" label="Load" options={PAYLOADS} />}
              <NumberField path="ammunitionEnhancement" label="Magic bonus" />
              <TickField path="masterworkAmmunition" label="Masterwork, at 300 gp a piece" />
            </FieldRow>
          )}
          {thrower && <MarksField scene={scene} spread={spreadOf(engine, values)} aimedAt={values.piece} />}
          {family !== 'tower' && <ModifiersField path="modifiers" title="Your rulings on the attack" />}
        </>
      )}
    </InputForm>
  );
}
