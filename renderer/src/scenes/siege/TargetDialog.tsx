import type { Id } from '@warledger/shared/campaign/ids';
import { plain } from '@warledger/shared/figures/format';
import {
  attackBonus,
  isSameSquare,
  reachOf,
  shotCautions,
  spreadOf,
  TARGET_DEFAULTS,
  targetAc,
} from '@warledger/shared/scenes/siege/aim';
import { ENGINE_KINDS } from '@warledger/shared/scenes/siege/engine-types';
import { type SiegeEngine, type Sight, targetSchema } from '@warledger/shared/scenes/siege/records';
import { UNAIMED } from '@warledger/shared/scenes/siege/task';
import type { ReactNode } from 'react';
import { openDialog } from '../../kit/dialogs';
import { useWar } from '../../session/hooks';
import { Cautions } from '../Cautions';
import { ChoiceField, FieldRow, NumberField, TextField, TickField } from '../form/fields';
import { ModifiersField } from '../form/lists';
import { MarksField } from '../form/MarksField';
import { foresee, SceneForm } from '../form/SceneForm';
import { Odds } from '../Odds';

export const SIGHT_NAMES: Record<Sight, string> = {
  seen: 'In sight',
  observed: 'Seen by an observer',
  unseen: 'Unseen',
};

const PAYLOADS = [
  ['stone', 'A stone'],
  ['shot', 'A bag of shot'],
] as const;

export function openTarget(engine: SiegeEngine, scene: Id<'scene'>): void {
  void openDialog({ title: `Orders for ${engine.name}`, size: 740 }, <TargetForm engine={engine} scene={scene} />);
}

function TargetForm({ engine, scene }: { engine: SiegeEngine; scene: Id<'scene'> }): ReactNode {
  const war = useWar();
  const { family } = ENGINE_KINDS[engine.type];
  const thrower = family === 'thrower';
  const reach = reachOf(war, engine);
  const usual = {
    ...TARGET_DEFAULTS,
    name: '',
    ac: family === 'ballista' ? 15 : TARGET_DEFAULTS.ac,
    range: family === 'ram' ? 0 : (reach?.least ?? 0) + 100,
  };
  const initial = { engine: engine.id, ...(engine.target ?? usual), anew: !engine.target };

  const foresight = (values: typeof initial): ReactNode =>
    foresee(targetSchema, { ...values, name: values.name || 'it' }, (target) => {
      const aimed = values.anew || !isSameSquare(engine, target) ? { ...engine, ...UNAIMED } : engine;
      return (
        <>
          {aimed.locked && 'It has the range, and hits without a roll.'}
          {family !== 'tower' && !aimed.locked && (
            <Odds attack={attackBonus(war, aimed, target)} ac={targetAc(war, aimed, target)} />
          )}
          <Cautions cautions={shotCautions(war, engine, target)} />
        </>
      );
    });

  return (
    <SceneForm action="siege.aim" initial={initial} submit="Give the order" footer={foresight}>
      {(values) => (
        <>
          <FieldRow>
            <TextField path="name" label="Target" first />
            {family !== 'ram' && (
              <NumberField
                path="range"
                label="Distance, ft"
                width={100}
                hint={reach ? `${reach.least} to ${plain(reach.most)}` : undefined}
              />
            )}
            {(family === 'ram' || family === 'ballista') && (
              <NumberField path="ac" label="Its AC" hint="A wall has 5" />
            )}
            {thrower && <ChoiceField path="sight" label="Sight" width={170} choices={Object.entries(SIGHT_NAMES)} />}
            {thrower && <NumberField path="ceiling" label="Ceiling, ft" blank="Open sky" />}
          </FieldRow>
          {thrower && engine.target && (
            <TickField
              path="anew"
              label="Aim at a different square, and lose the ranging (as a new name or distance also does)"
            />
          )}
          {reach && (
            <FieldRow title="Ammunition">
              {thrower && <ChoiceField path="payload" label="Load" choices={PAYLOADS} />}
              <NumberField path="ammunitionEnhancement" label="Magic bonus" />
              <TickField path="masterworkAmmunition" label="Masterwork, at 300 gp a piece" />
            </FieldRow>
          )}
          {family !== 'tower' && <MarksField scene={scene} spread={thrower ? spreadOf(engine, values) : 'single'} />}
          {family !== 'tower' && <ModifiersField path="modifiers" title="Your rulings on the attack" />}
        </>
      )}
    </SceneForm>
  );
}
