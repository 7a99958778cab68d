import { mapOf } from '@warledger/shared/3-war/map/records';
import { type ReactNode, useEffect } from 'react';
import { useLocation, useRoute } from 'wouter';
import { navigate } from '../../1-base/routes/location';
import { useDroppedFile } from '../../2-kit/use-dropped-file';
import { useWar } from '../../3-session/mirror/hooks';
import { useSession } from '../../3-session/mirror/session';
import { openMapImage } from '../../4-parts/map-editing/image/open-fit';
import { takeUp } from '../../4-parts/map-tools/tool-state';
import { ListsPage } from './lists/ListsPage';
import { MapPage } from './MapPage';
import { ReplayPage } from './replay/ReplayPage';
import { whyNoReplay } from './replay/weeks';
import { LISTS_ROUTE, MAP_ROUTE, REPLAY_ROUTE } from './routes';
import { chosenBy, show } from './showing';
import { toolsOf } from './tools/tools';
import { useMapView } from './use-map-view';

export function MapScreen(): ReactNode {
  const war = useWar();
  const [route] = useLocation();
  const [, asked] = useRoute('/map/:key');
  const [, listed] = useRoute('/map/lists/:key');
  // Not awaited: React would hold back a second drop, on the image's own dialog, until the first had ended.
  useDroppedFile((file) => void openMapImage(file));
  if (!mapOf(war) || route.startsWith(LISTS_ROUTE)) return <ListsPage asked={(listed ?? asked)?.key} />;
  if (route === REPLAY_ROUTE && !whyNoReplay(war)) return <ReplayPage />;
  return <LiveMap asked={asked?.key} />;
}

/** What a link asks for is done once and taken out of the address, so that the same link works again. */
function LiveMap({ asked }: { asked: string | undefined }): ReactNode {
  const view = useMapView();
  useEffect(() => {
    if (!asked) return;
    const chosen = chosenBy(useSession.getState().war, asked);
    takeUp(toolsOf(useSession.getState().war).find(({ id }) => id === asked)?.id ?? null);
    if (chosen) show(chosen);
    navigate(MAP_ROUTE, { replace: true });
  }, [asked]);
  return view && <MapPage view={view} />;
}
