import { Textarea } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import type { ReactNode } from 'react';
import { navigate } from '../../1-base/routes/location';
import { openDialog } from '../../2-kit/dialogs';
import { useAll, useWar } from '../../3-session/mirror/hooks';
import { ChoiceField } from '../forms/choice-fields';
import { FieldRow } from '../forms/FieldRow';
import { Field, TextField } from '../forms/fields';
import { InputForm } from '../forms/InputForm';
import { openOn } from '../forms/open-on';
import { none, recordOptions } from '../forms/options';

const RECENT_SCENES = 20;

export function openNewScene(battle: Id<'battle'> | null = null): void {
  void openDialog(
    { title: 'New scene', size: 540 },
    <InputForm
      action="scene.begin"
      initial={{ title: '', story: '', battle, alliesFrom: null }}
      submit="Open the scene"
      onDone={(id) => navigate(`/scenes/${id}`)}
    >
      <SceneFields />
    </InputForm>,
  );
}

export function openScene({ id }: Scene): void {
  openOn(id, { title: 'Edit the scene', size: 540 }, (scene) => (
    <InputForm
      action="scene.edit"
      editing
      initial={{ scene: id, title: scene.title, story: scene.story, battle: scene.battle }}
      submit="Save"
    >
      <SceneFields scene={scene} />
    </InputForm>
  ));
}

function SceneFields({ scene }: { scene?: Scene }): ReactNode {
  const { calendar } = useWar().settings;
  const battles = useAll('battle');
  const earlier = useAll('scene')
    .filter(({ discarded }) => !discarded)
    .slice(-RECENT_SCENES)
    .map(({ id, title, day }) => ({ id, name: title, day }));
  return (
    <>
      <FieldRow>
        <TextField path="title" label="Title" data-autofocus />
      </FieldRow>
      <FieldRow>
        {!scene?.report && (
          <ChoiceField
            path="battle"
            label="Part of"
            w={245}
            options={[none('No battle, only its day'), ...recordOptions(battles)]}
          />
        )}
        {!scene && earlier.length > 0 && (
          <ChoiceField
            path="alliesFrom"
            label="Bring the allies of"
            w={245}
            options={[
              none('No other scene'),
              ...recordOptions(earlier.toReversed(), ({ day }) => dateOf(calendar, day)),
            ]}
          />
        )}
      </FieldRow>
      <Field
        as={Textarea}
        rows={3}
        path="story"
        label="The story"
        description="For the chronicle and the battle report, which players may read"
      />
    </>
  );
}
