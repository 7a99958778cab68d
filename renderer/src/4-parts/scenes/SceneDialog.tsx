import type { Id } from '@warledger/shared/1-core/values/ids';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import type { ReactNode } from 'react';
import { navigate } from '../../1-base/routes/location';
import { openDialog } from '../../2-kit/dialogs';
import { useAll, useWar } from '../../3-session/mirror/hooks';
import { ChoiceField, FieldRow, NoteField, recordChoices, TextField } from './form/fields';
import { SceneForm } from './form/SceneForm';

const RECENT_SCENES = 20;

export function openNewScene(battle: Id<'battle'> | null = null): void {
  void openDialog(
    { title: 'New scene', size: 540 },
    <SceneForm
      action="scene.begin"
      initial={{ title: '', story: '', battle, alliesFrom: null }}
      submit="Open the scene"
      onDone={(id) => navigate(`/scenes/${id}`)}
    >
      <SceneFields />
    </SceneForm>,
  );
}

export function openScene(scene: Scene): void {
  const { id, title, story, battle } = scene;
  void openDialog(
    { title: 'Edit the scene', size: 540 },
    <SceneForm action="scene.edit" initial={{ scene: id, title, story, battle }} submit="Save">
      <SceneFields scene={scene} />
    </SceneForm>,
  );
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
        <TextField path="title" label="Title" first />
      </FieldRow>
      <FieldRow>
        {!scene?.report && (
          <ChoiceField
            path="battle"
            label="Part of"
            width={245}
            choices={recordChoices(battles, 'No battle, only its day')}
          />
        )}
        {!scene && earlier.length > 0 && (
          <ChoiceField
            path="alliesFrom"
            label="Bring the allies of"
            width={245}
            choices={recordChoices(earlier.toReversed(), 'No other scene', ({ day }) => dateOf(calendar, day))}
          />
        )}
      </FieldRow>
      <NoteField
        path="story"
        label="The story"
        hint="For the chronicle and the battle report, which players may read"
      />
    </>
  );
}
