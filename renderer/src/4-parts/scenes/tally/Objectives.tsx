import { Checkbox, Group } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { cellsOf } from '@warledger/shared/3-war/rule-tables/table';
import { OBJECTIVE_KINDS, OBJECTIVES, type ObjectiveKind } from '@warledger/shared/3-war/scenes/advantages/tables';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import type { ReactNode } from 'react';
import { IconCommand } from '../../../2-kit/buttons';
import { openDialog } from '../../../2-kit/dialogs';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { FieldRow } from '../../forms/FieldRow';
import { NumberField, TextField, TickField } from '../../forms/fields';
import { InputForm } from '../../forms/InputForm';
import classes from '../scenes.module.css';

export function Objectives({ scene: { id: scene, objectives, closed } }: { scene: Scene }): ReactNode {
  return objectives.map((objective, place) => {
    const { name, points, achieved } = objective;
    return (
      <Group key={place} gap={6} wrap="nowrap" mih={28} className={classes.wrapping}>
        {closed ? (
          <span style={{ flex: 1 }}>{achieved ? name : `${name} (not achieved)`}</span>
        ) : (
          <Checkbox
            flex={1}
            size="sm"
            label={name}
            checked={achieved}
            onChange={() => act('scene.achieve', { scene, objective, achieved: !achieved })}
          />
        )}
        {achieved ? <b>{signed(points)}</b> : <span className={classes.quiet}>{signed(points)}</span>}
        <IconCommand
          icon={IconX}
          label={`Remove ${name}`}
          unavailable={closed && 'Its scene is closed'}
          onClick={() => act('scene.removeObjective', { scene, objective })}
        />
      </Group>
    );
  });
}

export function openNewObjective(scene: Id<'scene'>): void {
  void openDialog({ title: 'Add an objective', size: 520 }, <NewObjective scene={scene} />);
}

const COUNTED: Partial<Record<ObjectiveKind, string>> = { 'defeat-a-unit': 'encounter level' };

function NewObjective({ scene }: { scene: Id<'scene'> }): ReactNode {
  const war = useWar();
  const guidance = (kind: ObjectiveKind): string => {
    const { least, most, per } = cellsOf(war, OBJECTIVES, kind);
    return per === null
      ? `${least} to ${most}`
      : `${least} for each ${per === 1 ? '' : `${per} `}${COUNTED[kind] ?? 'soldiers'}`;
  };
  return (
    <InputForm action="scene.addObjective" initial={{ scene, name: '', points: 10, achieved: false }} submit="Add it">
      <FieldRow>
        <TextField path="name" label="What the characters must do" data-autofocus />
        <NumberField path="points" label="Victory points" w={100} />
      </FieldRow>
      <FieldRow>
        <TickField path="achieved" label="Already achieved" />
      </FieldRow>
      <div>
        <div className="caption">As a guide</div>
        {OBJECTIVE_KINDS.map((kind) => (
          <Group key={kind} justify="space-between">
            {OBJECTIVES.rows[kind].name} <span className={classes.quiet}>{guidance(kind)}</span>
          </Group>
        ))}
      </div>
    </InputForm>
  );
}
