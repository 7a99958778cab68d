import { Textarea } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import type { SceneWords } from '@warledger/shared/5-papers/reports/scene-secrets';
import type { ReactNode } from 'react';
import { navigate } from '../../1-base/routes/location';
import { openDialog } from '../../2-kit/dialogs';
import { useAll, useWar } from '../../3-session/mirror/hooks';
import { ChoiceField } from '../forms/choice-fields';
import { FieldRow } from '../forms/FieldRow';
import { FormField, TextField } from '../forms/fields';
import { useField } from '../forms/form-context';
import { InputForm } from '../forms/InputForm';
import { openOn } from '../forms/open-on';
import { none, recordOptions } from '../forms/options';
import { SceneSecrets } from './SceneSecrets';

const RECENT_SCENES = 20;

export function openNewScene(battle: Id<'battle'> | null = null): void {
  void openDialog(
    { title: 'New scene', size: 540 },
    <InputForm
      action="scene.begin"
      initial={{ title: '', story: '', disclosed: [], battle, alliesFrom: null }}
      submit="Open the scene"
      onDone={(id) => navigate(`/scenes/${id}`)}
    >
      {(words) => <SceneFields words={words} />}
    </InputForm>,
  );
}

export function openScene({ id }: Scene): void {
  openOn(id, { title: 'Edit the scene', size: 540 }, (scene) => (
    <InputForm
      action="scene.edit"
      editing
      initial={{
        scene: id,
        title: scene.title,
        story: scene.story,
        disclosed: scene.disclosed ?? [],
        battle: scene.battle,
      }}
      submit="Save"
    >
      {(words) => <SceneFields words={words} scene={scene} />}
    </InputForm>
  ));
}

function SceneFields({ words, scene }: { words: SceneWords; scene?: Scene }): ReactNode {
  const disclosed = useField<string[]>('disclosed');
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
      <FormField
        as={Textarea}
        rows={3}
        path="story"
        label="The story"
        description="For the chronicle and the battle report, which players may read"
      />
      <SceneSecrets words={words} scene={scene} onDisclose={disclosed.onChange} />
    </>
  );
}
