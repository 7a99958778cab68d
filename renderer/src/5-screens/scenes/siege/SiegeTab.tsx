import { Group, Stack } from '@mantine/core';
import { IconPlus, IconWall } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { cellsOf } from '@warledger/shared/3-war/rule-tables/table';
import { enginesIn, structuresIn } from '@warledger/shared/3-war/scenes/field/pieces';
import type { Structure } from '@warledger/shared/3-war/scenes/field/records';
import { type Material, WALLS } from '@warledger/shared/3-war/scenes/siege/tables';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { openDialog } from '../../../2-kit/dialogs';
import { Empty } from '../../../2-kit/Empty';
import { HpBar } from '../../../2-kit/HpBar';
import { MoreMenu } from '../../../2-kit/MoreMenu';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { NumberField, TextField } from '../../../4-parts/forms/fields';
import { InputForm } from '../../../4-parts/forms/InputForm';
import { entryOptions } from '../../../4-parts/forms/options';
import shared from '../../../4-parts/scenes/scenes.module.css';
import { openHarm } from '../HarmDialog';
import classes from '../scenes-screen.module.css';
import { EngineCard } from './EngineCard';
import { openNewEngine } from './EngineDialog';

export function SiegeTab({ scene }: { scene: Id<'scene'> }): ReactNode {
  const war = useWar();
  const engines = enginesIn(war, scene);
  const structures = structuresIn(war, scene);
  const commands = (
    <>
      <Command icon={IconPlus} onClick={() => openNewEngine(scene)}>
        Add an engine
      </Command>
      <Command
        icon={IconWall}
        onClick={() => openDialog({ title: 'Add a wall or gate' }, <NewStructure scene={scene} />)}
      >
        Add a wall or gate
      </Command>
    </>
  );
  if (engines.length + structures.length === 0) {
    return (
      <Empty icon={IconWall} title="No siege yet" action={commands}>
        Add an engine and give it a target. Its crew then aims, loads and looses as the rounds pass.
      </Empty>
    );
  }
  return (
    <Stack gap={10}>
      <div className={classes.cards}>
        {engines.map((engine) => (
          <EngineCard key={engine.id} engine={engine} scene={scene} />
        ))}
        {structures.map((structure) => (
          <StructureCard key={structure.id} structure={structure} />
        ))}
      </div>
      <Group gap={8}>{commands}</Group>
    </Stack>
  );
}

function StructureCard({ structure }: { structure: Structure }): ReactNode {
  const { id, name, material, hardness, maxHp, damage } = structure;
  return (
    <article className={classes.card} aria-label={name}>
      <Group gap={8} wrap="nowrap">
        <h3 style={{ flex: 1 }}>{name}</h3>
        <HpBar hp={maxHp - damage} max={maxHp} width={110} />
        <MoreMenu
          name={name}
          entries={[
            ['Damage…', () => openHarm(structure)],
            ['Remove', () => act('scene.removePiece', { piece: id })],
          ]}
        />
      </Group>
      <div className={shared.quiet}>
        {WALLS.rows[material].name} · hardness {hardness}
        {damage >= maxHp && <b> · breached</b>}
      </div>
    </article>
  );
}

function NewStructure({ scene }: { scene: Id<'scene'> }): ReactNode {
  const war = useWar();
  const toughness = (material: Material): { hardness: number; maxHp: number } => {
    const { hardness, hp } = cellsOf(war, WALLS, material);
    return { hardness, maxHp: hp };
  };
  return (
    <InputForm
      action="scene.addStructure"
      initial={{ scene, name: '', material: 'masonry', ...toughness('masonry') }}
      submit="Add it"
    >
      <FieldRow>
        <TextField path="name" label="Name" description="One section of 10 by 10 feet" data-autofocus />
      </FieldRow>
      <FieldRow>
        <ChoiceField path="material" label="Material" w={180} options={entryOptions(WALLS.rows)} alsoSet={toughness} />
        <NumberField path="hardness" label="Hardness" />
        <NumberField path="maxHp" label="hp" />
      </FieldRow>
    </InputForm>
  );
}
