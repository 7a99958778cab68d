import { Badge, Tabs } from '@mantine/core';
import {
  IconBow,
  IconFeather,
  IconFlag,
  IconLock,
  IconLockOpen,
  IconPencil,
  IconSparkles,
  IconTrash,
  IconUsers,
  IconWall,
} from '@tabler/icons-react';
import { triggersDue } from '@warledger/shared/3-war/scenes/morale/check';
import { combatantsIn } from '@warledger/shared/3-war/scenes/morale/combatant';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import { sceneSummary } from '@warledger/shared/3-war/scenes/summary';
import type { ReactNode } from 'react';
import { navigate } from '../../1-base/routes/location';
import { Command } from '../../2-kit/buttons';
import { showNotice } from '../../2-kit/notices';
import { Page } from '../../2-kit/Page';
import { Panel } from '../../2-kit/Panel';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { openScene } from '../../4-parts/scenes/SceneDialog';
import { SceneSecrets } from '../../4-parts/scenes/SceneSecrets';
import shared from '../../4-parts/scenes/scenes.module.css';
import { Belonging } from './Belonging';
import { SceneLog } from './log/SceneLog';
import { BombardmentTab } from './missiles/BombardmentTab';
import { VolleyTab } from './missiles/VolleyTab';
import { AurasTab } from './morale/AurasTab';
import { MoraleTab } from './morale/MoraleTab';
import { PointsTab } from './PointsTab';
import { SceneClock } from './SceneClock';
import classes from './scenes-screen.module.css';
import { SiegeTab } from './siege/SiegeTab';

interface Props {
  scene: Scene;
  /** The name of the tracker that is open. */
  tab: string | undefined;
}

export function ScenePage({ scene, tab }: Props): ReactNode {
  const { id, title, closed } = scene;
  const actions = (
    <>
      {!scene.discarded && (
        <Command
          icon={IconTrash}
          unavailable={scene.report && 'It is part of a battle’s report'}
          onClick={() => discard(scene)}
        >
          Discard
        </Command>
      )}
      <Command
        icon={IconPencil}
        unavailable={scene.discarded && 'It is discarded. Reopen it first'}
        onClick={() => openScene(scene)}
      >
        Edit
      </Command>
      {closed ? (
        <Command icon={IconLockOpen} onClick={() => act('scene.reopen', { scene: id })}>
          Reopen
        </Command>
      ) : (
        <Command
          icon={IconLock}
          hint="Writes its account into the chronicle"
          onClick={() => act('scene.close', { scene: id })}
        >
          Close the scene
        </Command>
      )}
    </>
  );
  return (
    <Page fill title={title} back={{ to: '/scenes', label: 'Scenes' }} actions={actions}>
      {!closed && <SceneClock scene={scene} />}
      <div className={classes.table}>
        {closed ? <Account scene={scene} /> : <Trackers scene={scene} tab={tab} />}
        <SceneLog scene={scene} />
      </div>
    </Page>
  );
}

async function discard({ id, title }: Scene): Promise<void> {
  if (!(await act('scene.discard', { scene: id }))) return;
  navigate('/scenes');
  showNotice(`${title} is discarded. Undo brings it back.`);
}

function Account({ scene }: { scene: Scene }): ReactNode {
  const lines = sceneSummary(useWar(), scene);
  return (
    <Panel title="How it went" fill>
      <div className={shared.quiet}>
        <Belonging scene={scene} />
      </div>
      {lines.length === 0 && 'Nothing was recorded. Reopen the scene to play it.'}
      {lines.map((line, place) => (
        <p key={place} style={{ margin: '0 0 6px' }}>
          {line}
        </p>
      ))}
      {!scene.discarded && (
        <SceneSecrets
          words={scene}
          scene={scene}
          onDisclose={(disclosed) => act('scene.edit', { scene: scene.id, disclosed })}
        />
      )}
    </Panel>
  );
}

function Trackers({ scene, tab }: Props): ReactNode {
  const war = useWar();
  const due = combatantsIn(war, scene.id).filter((each) => triggersDue(war, each).length > 0).length;
  const tabs = [
    { name: 'Siege', icon: IconWall, view: <SiegeTab scene={scene.id} /> },
    { name: 'Volleys', icon: IconBow, view: <VolleyTab scene={scene} /> },
    { name: 'Bombardment', icon: IconFeather, view: <BombardmentTab scene={scene} /> },
    {
      name: 'Morale',
      icon: IconUsers,
      view: <MoraleTab scene={scene} />,
      badge: due > 0 && <Badge color="red">{due} due</Badge>,
    },
    { name: 'Auras', icon: IconSparkles, view: <AurasTab scene={scene.id} /> },
    { name: 'Objectives', icon: IconFlag, view: <PointsTab scene={scene} /> },
  ];
  return (
    <Panel flush mih={0}>
      {/* Kept mounted, so that a half-written volley survives a look at another tab. */}
      <Tabs
        value={tabs.some(({ name }) => name === tab) ? tab : 'Siege'}
        onChange={(name) => navigate(`/scenes/${scene.id}/${name}`, { replace: true })}
        keepMounted
        keepMountedMode="display-none"
        className={classes.tabs}
        classNames={{ tabSection: classes.emblem }}
      >
        <Tabs.List>
          {tabs.map(({ name, icon: Emblem, badge }) => (
            <Tabs.Tab key={name} value={name} h={40} px={9} leftSection={<Emblem size={15} />}>
              {name} {badge}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {tabs.map(({ name, view }) => (
          <Tabs.Panel key={name} value={name} className={classes.tab}>
            {view}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Panel>
  );
}
