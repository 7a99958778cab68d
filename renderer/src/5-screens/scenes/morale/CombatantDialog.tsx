import { Checkbox, Group } from '@mantine/core';
import { signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { areHostile } from '@warledger/shared/3-war/realm/whereabouts';
import { CREATURE_SIZES, KINS, type SceneModifier } from '@warledger/shared/3-war/scenes/creatures';
import { SCENE_SIDES } from '@warledger/shared/3-war/scenes/field/records';
import { PROFILE_DEFAULTS } from '@warledger/shared/3-war/scenes/morale/combatant';
import {
  type Combatant,
  DEFLECTS_ALL,
  type Profile,
  profileSchema,
} from '@warledger/shared/3-war/scenes/morale/records';
import { rankOf } from '@warledger/shared/3-war/scenes/ranks/rank';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { useAll, useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { NumberField, TextField, TickField } from '../../../4-parts/forms/fields';
import { useEnclosingForm } from '../../../4-parts/forms/form-context';
import { type Hidden, hiddenIf } from '../../../4-parts/forms/hidden';
import { InputForm } from '../../../4-parts/forms/InputForm';
import { openOn } from '../../../4-parts/forms/open-on';
import { armyOptions, none, wordOptions } from '../../../4-parts/forms/options';
import { ListField, ModifiersField } from '../form/ListField';

const SHELTERS = [
  { value: 'none', label: 'None' },
  { value: 'improved', label: 'Improved (arrow slits)' },
  { value: 'total', label: 'Total' },
] as const;

/** A commander's own rank says what they are as a leader. */
function givenByRank({ commander }: Profile): Hidden {
  const { rating, charisma, persuasive } = PROFILE_DEFAULTS;
  return hiddenIf(commander, { rating, charisma, persuasive });
}

export function openNewCombatant(scene: Id<'scene'>, squad: boolean): void {
  const profile: Profile = { ...PROFILE_DEFAULTS, name: '', members: [{ count: squad ? 10 : 1, will: 0 }] };
  void openDialog(
    { title: squad ? 'Add a squad' : 'Add a creature', size: 760 },
    <InputForm
      action="scene.addCombatant"
      initial={{ scene, copies: 1, ...profile }}
      hidden={(values) => ({ ...givenByRank(values), ...hiddenIf(values.commander, { copies: 1 }) })}
      submit="Add to the scene"
    >
      {(values) => <ProfileFields profile={values} squad={squad} fresh />}
    </InputForm>,
  );
}

export function openCombatant({ id, name }: Combatant, squad: boolean): void {
  openOn(id, { title: name, size: 760 }, (combatant) => (
    <InputForm
      editing
      action="scene.editCombatant"
      initial={{ combatant: combatant.id, ...profileSchema.parse(combatant) }}
      hidden={givenByRank}
      submit="Save"
    >
      {(values) => <ProfileFields profile={values} squad={squad} />}
    </InputForm>
  ));
}

function ProfileFields({ profile, squad, fresh }: { profile: Profile; squad: boolean; fresh?: boolean }): ReactNode {
  const war = useWar();
  const commanders = war.all('commander').filter(({ id, status }) => status === 'serving' || id === profile.commander);
  const units = war.all('unit').filter((unit) => isUnderArms(unit) || unit.id === profile.unit);
  const fromCommander = (id: string | null): Partial<Profile> => {
    const commander = commanders.find((each) => each.id === id);
    if (!commander) return {};
    const { kin, size } = rankOf(war, commander.id).sheet;
    return { name: commander.name, pc: commander.pc, kin, size, side: likeliestSide(war, commander) ?? profile.side };
  };
  return (
    <>
      <FieldRow>
        <TextField path="name" label="Name" data-autofocus />
        {!squad && (
          <ChoiceField
            path="commander"
            label="Is the commander"
            w={190}
            options={[none('No'), ...armyOptions(war, commanders)]}
            alsoSet={fromCommander}
          />
        )}
        <ChoiceField path="side" label="Side" w={100} options={wordOptions(SCENE_SIDES)} />
        {fresh && <NumberField path="copies" label="Copies" w={60} />}
      </FieldRow>
      <FieldRow>
        <NumberField path="hpEach" label={squad ? 'hp each' : 'hp'} w={56} />
        {!squad && <NumberField path="members.0.will" label="Will save" w={64} />}
        <NumberField path="reflex" label="Reflex save" w={74} />
        <NumberField path="intelligence" label="Intelligence score" w={110} />
        <ChoiceField path="kin" label="Kind" w={120} options={wordOptions(KINS)} />
        <ChoiceField path="size" label="Size" w={110} options={wordOptions(CREATURE_SIZES)} />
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
        <NumberField path="rating" label="Commander rating" w={120} />
        <NumberField path="charisma" label="Charisma modifier" w={120} />
        <TickField path="persuasive" label="5 ranks of Diplomacy or Intimidate" />
      </FieldRow>
      <FieldRow title="On the field">
        {!squad && <TextField path="band" label="Band" description="A group whose losses test its morale" w={220} />}
        <ChoiceField
          path="unit"
          label="Drawn from"
          w={170}
          options={[none(say('No {unit}')), ...armyOptions(war, units)]}
        />
        <ChoiceField path="shelter" label="Cover" w={170} options={SHELTERS} />
        <NumberField path="deflects" label="Deflects arrows" description={`${DEFLECTS_ALL} for all`} w={100} />
      </FieldRow>
      <ModifiersField path="moraleModifiers" title="On its morale checks" />
      <ListedModifiers chosen={profile.moraleModifiers} />
    </>
  );
}

/** Null when nothing tells whether the commander is with the players or against them. */
function likeliestSide(war: War, { pc, polity }: Commander): Profile['side'] | null {
  if (pc) return 'allies';
  const players = war.all('polity').filter((each) => each.players);
  if (!polity || players.length === 0) return null;
  return players.every(({ id }) => areHostile(war, id, polity)) ? 'enemies' : 'allies';
}

/** The campaign's own list of situations, a tick away. */
function ListedModifiers({ chosen }: { chosen: SceneModifier[] }): ReactNode {
  const form = useEnclosingForm();
  const listed = useAll('moraleModifier');
  const toggle = ({ name, amount }: SceneModifier, on: boolean): void =>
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
