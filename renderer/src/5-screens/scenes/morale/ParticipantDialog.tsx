import { Checkbox, Group } from '@mantine/core';
import { signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { CREATURE_SIZES, KINS, type Modifier } from '@warledger/shared/3-war/scenes/creatures';
import { SIDES } from '@warledger/shared/3-war/scenes/field/records';
import { PROFILE_DEFAULTS } from '@warledger/shared/3-war/scenes/morale/participant';
import {
  DEFLECTS_ALL,
  type Participant,
  type Profile,
  profileSchema,
} from '@warledger/shared/3-war/scenes/morale/records';
import { rankOf } from '@warledger/shared/3-war/scenes/ranks/rank';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { useAll, useWar } from '../../../3-session/mirror/hooks';
import {
  armyChoices,
  ChoiceField,
  choicesOf,
  FieldRow,
  NumberField,
  TextField,
  TickField,
} from '../../../4-parts/scenes/form/fields';
import { type Hidden, hiddenIf } from '../../../4-parts/scenes/form/hidden';
import { SceneForm, useSceneForm } from '../../../4-parts/scenes/form/SceneForm';
import { ListField, ModifiersField } from '../form/lists';

const SHELTERS = [
  ['none', 'None'],
  ['improved', 'Improved (arrow slits)'],
  ['total', 'Total'],
] as const;

/** A commander's own rank says what they are as a leader. */
function givenByRank({ commander }: Profile): Hidden {
  const { rating, charisma, persuasive } = PROFILE_DEFAULTS;
  return hiddenIf(commander, { rating, charisma, persuasive });
}

export function openNewParticipant(scene: Id<'scene'>, squad: boolean): void {
  const profile: Profile = { ...PROFILE_DEFAULTS, name: '', members: [{ count: squad ? 10 : 1, will: 0 }] };
  void openDialog(
    { title: squad ? 'Add a squad' : 'Add a creature', size: 760 },
    <SceneForm
      action="scene.addCombatant"
      initial={{ scene, copies: 1, ...profile }}
      hidden={(values) => ({ ...givenByRank(values), ...hiddenIf(values.commander, { copies: 1 }) })}
      submit="Add to the scene"
    >
      {(values) => <ProfileFields profile={values} squad={squad} fresh />}
    </SceneForm>,
  );
}

export function openParticipant(combatant: Participant, squad: boolean): void {
  void openDialog(
    { title: combatant.name, size: 760 },
    <SceneForm
      action="scene.editCombatant"
      initial={{ combatant: combatant.id, ...profileSchema.parse(combatant) }}
      hidden={givenByRank}
      submit="Save"
    >
      {(values) => <ProfileFields profile={values} squad={squad} />}
    </SceneForm>,
  );
}

function ProfileFields({ profile, squad, fresh }: { profile: Profile; squad: boolean; fresh?: boolean }): ReactNode {
  const war = useWar();
  const commanders = war.all('commander').filter(({ id, status }) => status === 'serving' || id === profile.commander);
  const units = war.all('unit').filter((unit) => isUnderArms(unit) || unit.id === profile.unit);
  const fromCommander = (id: string | null): Partial<Profile> => {
    const commander = commanders.find((each) => each.id === id);
    if (!commander) return {};
    const { kin, size } = rankOf(war, commander.id).sheet;
    return { name: commander.name, pc: commander.pc, kin, size };
  };
  return (
    <>
      <FieldRow>
        <TextField path="name" label="Name" first />
        {!squad && (
          <ChoiceField
            path="commander"
            label="Is the commander"
            width={190}
            choices={armyChoices(war, commanders, 'No')}
            alsoSet={fromCommander}
          />
        )}
        <ChoiceField path="side" label="Side" width={100} choices={choicesOf(SIDES)} />
        {fresh && <NumberField path="copies" label="Copies" width={60} />}
      </FieldRow>
      <FieldRow>
        <NumberField path="hpEach" label={squad ? 'hp each' : 'hp'} width={56} />
        {!squad && <NumberField path="members.0.will" label="Will save" width={64} />}
        <NumberField path="reflex" label="Reflex save" width={74} />
        <NumberField path="intelligence" label="Intelligence score" width={110} />
        <ChoiceField path="kin" label="Kind" width={120} choices={choicesOf(KINS)} />
        <ChoiceField path="size" label="Size" width={110} choices={choicesOf(CREATURE_SIZES)} />
        {!squad && <TickField path="pc" label="Player character" />}
      </FieldRow>
      {squad && (
        <ListField
          path="members"
          title="Soldiers, whose Will saves are averaged"
          add="Add others"
          least={1}
          fresh={{ count: 1, will: 2 }}
        >
          {(row) => (
            <>
              <NumberField path={`${row}.count`} label="How many" />
              <NumberField path={`${row}.will`} label="Will save" />
            </>
          )}
        </ListField>
      )}
      <FieldRow title="As a leader">
        <NumberField path="rating" label="Commander rating" width={120} />
        <NumberField path="charisma" label="Charisma modifier" width={120} />
        <TickField path="persuasive" label="5 ranks of Diplomacy or Intimidate" />
      </FieldRow>
      <FieldRow title="On the field">
        {!squad && <TextField path="band" label="Band" hint="A group whose losses test its morale" width={220} />}
        <ChoiceField path="unit" label="Drawn from" width={170} choices={armyChoices(war, units, 'No unit')} />
        <ChoiceField path="shelter" label="Cover" width={170} choices={SHELTERS} />
        <NumberField path="deflects" label="Deflects arrows" hint={`${DEFLECTS_ALL} for all`} width={100} />
      </FieldRow>
      <ModifiersField path="moraleModifiers" title="On its morale checks" />
      <ListedModifiers chosen={profile.moraleModifiers} />
    </>
  );
}

/** The campaign's own list of situations, a tick away. */
function ListedModifiers({ chosen }: { chosen: Modifier[] }): ReactNode {
  const form = useSceneForm();
  const listed = useAll('moraleModifier');
  const toggle = ({ name, amount }: Modifier, on: boolean): void =>
    form.setFieldValue(
      'moraleModifiers',
      on ? [...chosen, { name, amount }] : chosen.filter((each) => each.name !== name),
    );
  return (
    listed.length > 0 && (
      <Group gap="sm">
        {listed.map((modifier) => (
          <Checkbox
            key={modifier.id}
            label={`${modifier.name} ${signed(modifier.amount)}`}
            checked={chosen.some(({ name }) => name === modifier.name)}
            onChange={({ currentTarget }) => toggle(modifier, currentTarget.checked)}
          />
        ))}
      </Group>
    )
  );
}
