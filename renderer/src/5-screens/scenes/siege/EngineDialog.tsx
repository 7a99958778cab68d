import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { CREATURE_SIZES } from '@warledger/shared/3-war/scenes/creatures';
import { SCENE_SIDES } from '@warledger/shared/3-war/scenes/field/records';
import { combatantsIn } from '@warledger/shared/3-war/scenes/morale/combatant';
import { boughtEnginesOf } from '@warledger/shared/3-war/scenes/siege/bought';
import { usualCrew } from '@warledger/shared/3-war/scenes/siege/crew';
import { ENGINE_KINDS, type EngineType, engineTypeName } from '@warledger/shared/3-war/scenes/siege/engine-types';
import { buildSchema, type Crew, type SiegeEngine } from '@warledger/shared/3-war/scenes/siege/records';
import { priceOf } from '@warledger/shared/3-war/scenes/siege/workshop';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { NumberField, OptionalFields, TextField, TickField } from '../../../4-parts/forms/fields';
import { type Hidden, hiddenIf } from '../../../4-parts/forms/hidden';
import { InputForm } from '../../../4-parts/forms/InputForm';
import { openOn } from '../../../4-parts/forms/open-on';
import { armyOptions, entryOptions, none, recordOptions, wordOptions } from '../../../4-parts/forms/options';
import classes from '../../../4-parts/scenes/scenes.module.css';
import { ListField } from '../form/ListField';

export const USUAL_BUILDERS = { craft: 10, labourers: 3 };

/** What this type of engine has no use for. */
function unusedBy(war: War, type: EngineType): Hidden {
  const { family, mishap } = ENGINE_KINDS[type];
  const usual = usualCrew(war, type);
  const crew = (...keys: (keyof Crew)[]): Hidden => Object.fromEntries(keys.map((key) => [`crew.${key}`, usual[key]]));
  return {
    ...hiddenIf(family !== 'ram', { aloft: false }),
    ...hiddenIf(family !== 'thrower', crew('intelligence', 'profession', 'aidLoad', 'aidStrength')),
    ...hiddenIf(family !== 'ballista', crew('proficient')),
    ...hiddenIf(family === 'ram' || family === 'tower', crew('aidAim', 'handsProfession')),
    ...hiddenIf(family === 'tower', crew('baseAttack')),
    ...hiddenIf(mishap !== 'broken', crew('craft')),
  };
}

/** With no scene, the engine goes to the siege yard. */
export function openNewEngine(scene: Id<'scene'> | null): void {
  void openDialog({ title: 'Add a siege engine', size: 720 }, <NewEngine scene={scene} />);
}

export function openEngine({ id, name }: SiegeEngine): void {
  openOn(id, { title: name, size: 720 }, (engine) => <EditedEngine engine={engine} />);
}

function EditedEngine({ engine }: { engine: SiegeEngine }): ReactNode {
  const war = useWar();
  return (
    <InputForm
      action="siege.edit"
      editing
      hidden={() => unusedBy(war, engine.type)}
      initial={{ engine: engine.id, ...buildSchema.parse(engine) }}
      submit="Save"
    >
      <FieldRow>
        <TextField path="name" label="Name" data-autofocus />
        <ChoiceField path="side" label="Side" options={wordOptions(SCENE_SIDES)} />
      </FieldRow>
      <EngineFields type={engine.type} scene={engine.scene} />
    </InputForm>
  );
}

function NewEngine({ scene }: { scene: Id<'scene'> | null }): ReactNode {
  const war = useWar();
  const owners = war.all('unit').filter((unit) => {
    const { untyped, spareTypes } = boughtEnginesOf(war, unit);
    return isUnderArms(unit) && untyped + spareTypes.length > 0;
  });
  const first = 'heavy-mangonel' as EngineType;
  const build = {
    name: engineTypeName(first),
    masterwork: false as boolean,
    enhancement: 0,
    wheels: true,
    aloft: false,
  };
  const place = { scene, unit: null, setUp: true, builders: scene ? null : USUAL_BUILDERS };
  return (
    <InputForm
      action="siege.add"
      initial={{ ...build, ...place, type: first, side: 'allies', crew: usualCrew(war, first) }}
      hidden={({ type, builders }) => ({ ...unusedBy(war, type), ...hiddenIf(!scene || builders, { setUp: false }) })}
      submit="Add the engine"
    >
      {(values) => (
        <>
          <FieldRow>
            <ChoiceField
              path="type"
              label="Type"
              w={150}
              options={entryOptions(ENGINE_KINDS)}
              alsoSet={(type) => ({
                'crew.hands': usualCrew(war, type).hands,
                name: values.name === engineTypeName(values.type) ? engineTypeName(type) : values.name,
              })}
            />
            <TextField path="name" label="Name" />
            <ChoiceField path="side" label="Side" w={100} options={wordOptions(SCENE_SIDES)} />
            <ChoiceField
              path="unit"
              label="Bought by"
              w={180}
              options={[none(say('No {unit}')), ...armyOptions(war, owners)]}
            />
          </FieldRow>
          <div className={classes.quiet}>
            {ENGINE_KINDS[values.type].summary} It is worth {plain(priceOf(war, values))} gp.
          </div>
          <FieldRow>
            <OptionalFields path="builders" label="Still to be built" usual={USUAL_BUILDERS}>
              <BuilderFields path="builders." />
            </OptionalFields>
            <TickField path="setUp" label="Already set up" />
          </FieldRow>
          <EngineFields type={values.type} scene={scene} />
        </>
      )}
    </InputForm>
  );
}

export function BuilderFields({ path = '' }: { path?: string }): ReactNode {
  return (
    <>
      <NumberField path={`${path}craft`} label="Craft bonus" />
      <NumberField path={`${path}labourers`} label="Labourers" />
    </>
  );
}

function EngineFields({ type, scene }: { type: EngineType; scene: Id<'scene'> | null }): ReactNode {
  const war = useWar();
  const { family } = ENGINE_KINDS[type];
  return (
    <>
      <FieldRow title="The engine">
        <NumberField path="enhancement" label="Magic bonus" />
        <TickField path="masterwork" label="Masterwork" />
        <TickField path="wheels" label="On wheels" />
        <TickField path="aloft" label="Held aloft, with no scaffold" />
        {scene && (
          <ChoiceField
            path="crew.combatant"
            label="Crew’s morale and auras"
            w={200}
            options={[none('Not tracked'), ...recordOptions(combatantsIn(war, scene))]}
          />
        )}
      </FieldRow>
      <ListField
        path="crew.hands"
        title="Crew, with its chief first"
        add="Add others"
        least={1}
        fresh={{ count: 1, size: 'Large', strength: 4 }}
      >
        {(row) => (
          <>
            <NumberField path={`${row}.count`} label="How many" />
            <ChoiceField path={`${row}.size`} label="Size" options={wordOptions(CREATURE_SIZES)} />
            <NumberField path={`${row}.strength`} label="Strength modifier" w={120} />
          </>
        )}
      </ListField>
      <FieldRow title="The chief’s bonuses">
        <NumberField path="crew.baseAttack" label="Base attack" />
        <NumberField path="crew.intelligence" label="Intelligence" />
        <NumberField path="crew.profession" label="Profession" />
        <NumberField path="crew.craft" label="Craft" />
        <TickField path="crew.proficient" label="Has Ballista Proficiency" />
      </FieldRow>
      <FieldRow title="How many hands aid, for +2 each on a DC 10 check">
        <NumberField path="crew.aidAim" label={family === 'ballista' ? 'Aid the shot' : 'Aid the aim'} w={110} />
        <NumberField path="crew.aidLoad" label="Aid the loading" w={110} />
        <NumberField path="crew.aidStrength" label="Aid the Strength" w={110} />
        <NumberField path="crew.handsProfession" label="Their Profession" w={110} />
      </FieldRow>
    </>
  );
}
