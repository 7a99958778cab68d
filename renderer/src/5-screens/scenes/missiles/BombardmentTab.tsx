import { plain } from '@warledger/shared/1-core/text/format';
import { DROP_DEFAULTS, GIANT_EAGLE, planDrop } from '@warledger/shared/3-war/scenes/bombardment/plan';
import { dropSchema, MANOEUVRABILITIES } from '@warledger/shared/3-war/scenes/bombardment/records';
import { ONE_SQUARE, REFLEX_DC } from '@warledger/shared/3-war/scenes/field/strike';
import { absenceOf, combatantsIn } from '@warledger/shared/3-war/scenes/morale/combatant';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import type { ReactNode } from 'react';
import { Cautions } from '../../../2-kit/Cautions';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { NumberField, OptionalFields, TextField } from '../../../4-parts/forms/fields';
import { foresee } from '../../../4-parts/forms/foresee';
import { InputForm } from '../../../4-parts/forms/InputForm';
import { none, recordOptions, wordOptions } from '../../../4-parts/forms/options';
import classes from '../../../4-parts/scenes/scenes.module.css';
import { AttackOdds } from '../AttackOdds';
import { CarrierFields } from '../form/CarrierFields';
import { ModifiersField } from '../form/ListField';
import { MarksField } from '../form/MarksField';

export function BombardmentTab({ scene }: { scene: Scene }): ReactNode {
  const war = useWar();
  const foresight = (values: unknown): ReactNode =>
    foresee(dropSchema, values, (drop) => {
      const { attack, ac, dice, flight, notes, cautions } = planDrop(war, drop);
      return (
        <>
          {attack ? <AttackOdds attack={attack} ac={ac} /> : 'From this height it always scatters.'}
          <div>
            <b>{dice > 0 ? `${dice}d6` : 'No'}</b> damage, Reflex DC <b>{REFLEX_DC.value}</b> avoids
            {flight && cautions.length === 0 && (
              <span className={classes.quiet}>
                {' '}
                · a {flight.load} load (of {plain(flight.heavyLoad)} lb at most), flown at {flight.speed} feet
              </span>
            )}
          </div>
          <div className={classes.quiet}>{notes.join(' ')}</div>
          <Cautions cautions={cautions} />
        </>
      );
    });

  return (
    <InputForm
      action="scene.drop"
      initial={{ scene: scene.id, ...(scene.drop ?? DROP_DEFAULTS) }}
      submit="Drop it"
      footer={foresight}
    >
      <FieldRow>
        <TextField path="name" label="Who drops it" />
        <NumberField path="attack" label="Ranged attack" w={90} />
        <ChoiceField
          path="bomber"
          label="Its morale and auras"
          w={200}
          options={[
            none('Not tracked'),
            ...recordOptions(combatantsIn(war, scene.id).filter((each) => !absenceOf(each))),
          ]}
        />
      </FieldRow>
      <FieldRow title="The load">
        <NumberField path="weight" label="Weight, lb" />
        <NumberField path="altitude" label="Let go at, ft" />
      </FieldRow>
      <FieldRow title="The flyer">
        <OptionalFields path="flyer" label="It flies" usual={GIANT_EAGLE}>
          <CarrierFields path="flyer" />
          <ChoiceField
            path="flyer.manoeuvrability"
            label="Manoeuvrability"
            w={110}
            options={wordOptions(MANOEUVRABILITIES)}
          />
          <NumberField path="flyer.dive" label="Dive, ft" w={64} />
        </OptionalFields>
      </FieldRow>
      <MarksField scene={scene.id} spread={ONE_SQUARE} />
      <ModifiersField path="modifiers" title="Your rulings on the attack" />
    </InputForm>
  );
}
