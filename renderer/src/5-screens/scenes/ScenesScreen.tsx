import { IconBow } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import { Command } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { Page } from '../../2-kit/Page';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { SceneList } from './SceneList';
import { ScenePage } from './ScenePage';

export function ScenesScreen(): ReactNode {
  const war = useWar();
  const [, route] = useRoute('/scenes/:id/:tab?');
  const scene = war.all('scene').find(({ id }) => id === route?.id);
  if (war.settings.scenes) return scene ? <ScenePage key={scene.id} scene={scene} tab={route?.tab} /> : <SceneList />;
  return (
    <Page title="Scenes">
      <Empty
        icon={IconBow}
        title="The Rules of War are off"
        action={<Command onClick={() => act('campaign.setScenes', { on: true })}>Switch them on</Command>}
      >
        Scenes, ranks and auras are kept, and play no part until you switch them on.
      </Empty>
    </Page>
  );
}
