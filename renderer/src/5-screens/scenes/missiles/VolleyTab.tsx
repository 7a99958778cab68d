import { combatantsIn, whyCannotLead } from '@warledger/shared/3-war/scenes/morale/combatant';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import {
  ARCHER_DEFAULTS,
  arrowsStriking,
  damageNotation,
  planVolley,
  VOLLEY_DEFAULTS,
} from '@warledger/shared/3-war/scenes/volleys/plan';
import { type Volley, volleySchema } from '@warledger/shared/3-war/scenes/volleys/records';
import { BOWS } from '@warledger/shared/3-war/scenes/volleys/tables';
import type { ReactNode } from 'react';
import { Cautions } from '../../../2-kit/Cautions';
import { Explained } from '../../../2-kit/Explained';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { NumberField, OptionalFields, TextField, TickField } from '../../../4-parts/forms/fields';
import { foresee } from '../../../4-parts/forms/foresee';
import type { Hidden } from '../../../4-parts/forms/hidden';
import { InputForm } from '../../../4-parts/forms/InputForm';
import { entryOptions, none, recordOptions } from '../../../4-parts/forms/options';
import classes from '../../../4-parts/scenes/scenes.module.css';
import { AttackOdds } from '../AttackOdds';
import { ListField, ModifiersField } from '../form/ListField';
import { MarksField } from '../form/MarksField';

const KINDS = [
  { value: false, label: 'Over an area' },
  { value: true, label: 'Concentrated' },
] as const;
const PATHS = [
  { value: false, label: 'Indirect, in an arc' },
  { value: true, label: 'Direct' },
] as const;
const A_WALL = { height: 20, total: true, fromArchers: 50, fromTarget: 50 };

function unusedIn({ concentrated, direct, archers }: Volley): Hidden {
  const { front } = VOLLEY_DEFAULTS;
  const oneArrowEach = Object.fromEntries(archers.map((_, row) => [`archers.${row}.arrowsEach`, 1]));
  return {
    ...(concentrated ? { front } : oneArrowEach),
    ...(direct ? { ceiling: null } : { behindFrontLine: false }),
  };
}

export function VolleyTab({ scene }: { scene: Scene }): ReactNode {
  const war = useWar();
  const foresight = (values: unknown): ReactNode =>
    foresee(volleySchema, values, (volley) => {
      const { attack, ac, dc, arrow, arrows, arc, cautions } = planVolley(war, volley);
      return (
        <>
          <AttackOdds attack={attack} ac={ac} />
          <div>
            <b>{damageNotation(arrow, arrowsStriking(volley, arrows, 0))}</b> to each, Reflex DC{' '}
            <b>
              <Explained label="Reflex DC" figure={dc} />
            </b>{' '}
            {volley.concentrated ? 'halves' : 'avoids'}
            {!volley.direct && <span className={classes.quiet}> · the arrows rise {arc} feet</span>}
          </div>
          <Cautions cautions={cautions} />
        </>
      );
    });

  return (
    <InputForm
      action="scene.volley"
      initial={{ scene: scene.id, ...(scene.volley ?? VOLLEY_DEFAULTS) }}
      hidden={unusedIn}
      submit="Loose the volley"
      footer={foresight}
    >
      {(values) => (
        <>
          <FieldRow>
            <TextField path="name" label="Who shoots" />
            <ChoiceField path="concentrated" label="Volley" options={KINDS} />
            <ChoiceField path="direct" label="Fire" w={150} options={PATHS} />
            <NumberField path="range" label="Range, ft" w={70} />
            <NumberField path="front" label="In rows of" w={70} />
          </FieldRow>
          <ListField path="archers" title="Archers" add="Add others" least={1} fresh={ARCHER_DEFAULTS}>
            {(row) => (
              <>
                <NumberField path={`${row}.count`} label="How many" w={68} />
                <ChoiceField path={`${row}.bow`} label="Weapon" w={150} options={entryOptions(BOWS.rows)} />
                <NumberField path={`${row}.arrowsEach`} label="Arrows each" w={76} />
                <NumberField path={`${row}.strength`} label="Strength bonus" w={92} />
                <NumberField path={`${row}.enhancement`} label="Magic bonus" w={80} />
                <TickField path={`${row}.masterwork`} label="Masterwork" />
                <OptionalFields path={`${row}.magic`} label="Extra dice" usual={{ dice: '1d6', kind: 'fire' }}>
                  <TextField path={`${row}.magic.dice`} label="Dice" w={60} />
                  <TextField path={`${row}.magic.kind`} label="Damage type" w={90} />
                </OptionalFields>
              </>
            )}
          </ListField>
          <FieldRow title="Who directs it">
            <NumberField path="baseAttack" label="Base attack" />
            <NumberField path="intelligence" label="Intelligence modifier" w={126} />
            <ChoiceField
              path="leader"
              label="With the aura of"
              w={200}
              options={[
                none('No one'),
                ...recordOptions(
                  combatantsIn(war, scene.id).filter((each) => each.commander && !whyCannotLead(war, each)),
                ),
              ]}
            />
          </FieldRow>
          <MarksField
            scene={scene.id}
            spread={foresee(volleySchema, values, (volley) => planVolley(war, volley).spread)}
          />
          <FieldRow title="In the way">
            <TickField path="behindFrontLine" label="The enemy’s front line" />
            <NumberField path="ceiling" label="Ceiling, ft" blank="Open sky" />
            <OptionalFields path="cover" label="Cover" usual={A_WALL}>
              <NumberField path="cover.height" label="Height, ft" />
              <NumberField path="cover.fromArchers" label="From archers, ft" w={104} />
              <NumberField path="cover.fromTarget" label="From target, ft" w={104} />
              <TickField path="cover.total" label="Total cover" />
            </OptionalFields>
          </FieldRow>
          <ModifiersField path="modifiers" title="Your rulings on the attack" />
          <ModifiersField path="saveModifiers" title="Your rulings on the save DC" />
        </>
      )}
    </InputForm>
  );
}
