import { Text } from '@mantine/core';
import { IconBow, IconHammer, IconPlus } from '@tabler/icons-react';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import { sceneSummary } from '@warledger/shared/3-war/scenes/summary';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Command } from '../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Page } from '../../2-kit/Page';
import { Panel } from '../../2-kit/Panel';
import { useWar } from '../../3-session/mirror/hooks';
import { openNewScene } from '../../4-parts/scenes/SceneDialog';
import { Belonging } from './Belonging';
import { StageBadge } from './SceneClock';
import classes from './scenes-screen.module.css';
import { EngineCard } from './siege/EngineCard';
import { openNewEngine } from './siege/EngineDialog';

function pointsOf({ objectives }: Scene): number {
  return objectives.reduce((sum, { points, achieved }) => sum + (achieved ? points : 0), 0);
}

export function SceneList(): ReactNode {
  const war = useWar();
  const scenes = war
    .all('scene')
    .filter(({ discarded }) => !discarded)
    .toReversed();
  const idle = war.all('siegeEngine').filter(({ scene, wrecked }) => !wrecked && (!scene || war.get(scene).closed));
  const columns: DataColumn<Scene>[] = [
    {
      key: 'title',
      title: 'Scene',
      sortBy: ({ title }) => title,
      cell: (scene) => (
        <>
          <Text truncate ff="heading" fw={700} fz={17}>
            <Link to={`/scenes/${scene.id}`}>{scene.title}</Link>
          </Text>
          <Text truncate size="xs" c="dimmed">
            {sceneSummary(war, scene).join(' ')}
          </Text>
          <Text truncate size="xs">
            <Belonging scene={scene} />
          </Text>
        </>
      ),
    },
    { key: 'stage', title: 'Stage', width: 140, cell: (scene) => <StageBadge scene={scene} /> },
    { key: 'points', title: 'Points', width: 76, align: 'right', sortBy: pointsOf, cell: pointsOf },
  ];
  const begin = (
    <Command variant="filled" icon={IconPlus} onClick={() => openNewScene()}>
      New scene
    </Command>
  );
  return (
    <Page fill title="Scenes" subtitle="What the player characters do, before a battle and inside it" actions={begin}>
      <div className={classes.table}>
        <Panel fill flush>
          <DataTable
            label="Scenes"
            rows={scenes}
            columns={columns}
            rowKey={({ id }) => id}
            rowHeight={72}
            empty={
              <Empty icon={IconBow} title="No scenes yet" action={begin}>
                Open a scene to run siege engines, volleys, morale and rallies round by round. Make it part of a battle,
                and its victory points can swing that battle by 4.
              </Empty>
            }
          />
        </Panel>
        <Panel
          fill
          title="Siege yard"
          actions={
            <Command icon={IconHammer} onClick={() => openNewEngine(null)}>
              Build an engine
            </Command>
          }
        >
          {idle.length === 0 && (
            <Empty title="The yard is empty">
              Engines are built and repaired here by the week, and wait here between scenes.
            </Empty>
          )}
          <div className={classes.cards} style={{ gridTemplateColumns: 'minmax(0, 1fr)' }}>
            {idle.map((engine) => (
              <EngineCard key={engine.id} engine={engine} scene={null} />
            ))}
          </div>
        </Panel>
      </div>
    </Page>
  );
}
