import {
  type Icon,
  IconEye,
  IconHistory,
  IconList,
  IconMap2,
  IconMapSearch,
  IconPlayerPlay,
  IconPrinter,
  IconRoute,
} from '@tabler/icons-react';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { navigate } from '../../1-base/routes/location';
import { say } from '../../3-session/mirror/words';
import { mapCommands } from '../../4-parts/map-editing/map-commands';
import { openNewMap } from '../../4-parts/map-editing/new-map/NewMap';
import { printPlayersMap } from '../../4-parts/print/open';
import { openMarch } from '../../4-parts/realm/MarchDialog';
import { openNewSighting } from '../../4-parts/sight/SightingDialog';
import { openSightings } from '../../4-parts/sight/SightingList';
import { focusGoTo } from './head/GoTo';
import { runToNextEvent } from './head/passing-time';
import { whyNoReplay } from './replay/weeks';
import { LISTS_ROUTE, MAP_ROUTE, REPLAY_ROUTE } from './routes';
import { toolsOf } from './tools/tools';

/** The palette hands the focus back as it closes, and the screen must be drawn first. */
const SETTLED_MS = 100;

interface MapCommand {
  label: string;
  icon: Icon;
  run: () => unknown;
}

/** What the palette offers of the Map screen. */
export function mapScreenCommands(war: War): MapCommand[] {
  const march = { label: 'Order a march…', icon: IconRoute, run: () => openMarch() };
  const sightings = [
    { label: 'Sightings…', icon: IconEye, run: openSightings },
    { label: 'Plant a sighting or a rumour…', icon: IconEye, run: () => openNewSighting() },
  ];
  if (!mapOf(war))
    return [march, ...sightings, { label: 'Add a map…', icon: IconMap2, run: () => onTheMap(openNewMap) }];
  return [
    march,
    ...sightings,
    { label: 'Print the players’ map', icon: IconPrinter, run: printPlayersMap },
    { label: 'Advance to the next event', icon: IconPlayerPlay, run: () => onTheMap(runToNextEvent) },
    { label: say('Map: Go to a hex, place or {unit}'), icon: IconMapSearch, run: () => onTheMap(focusGoTo) },
    { label: 'Map: Show as lists', icon: IconList, run: () => navigate(LISTS_ROUTE) },
    ...(whyNoReplay(war)
      ? []
      : [{ label: 'Map: Replay the war', icon: IconHistory, run: () => navigate(REPLAY_ROUTE) }]),
    ...toolsOf(war)
      .filter(({ Panel }) => Panel)
      .map(({ id, label, icon }) => ({
        label: `Map: ${label}`,
        icon,
        run: () => navigate(`${MAP_ROUTE}/${id}`),
      })),
    ...mapCommands(war)
      .filter((command) => !!command)
      .map(([label, run]) => ({ label: `Map: ${label}`, icon: IconMap2, run })),
  ];
}

function onTheMap(run: () => unknown): void {
  navigate(MAP_ROUTE);
  setTimeout(run, SETTLED_MS);
}
