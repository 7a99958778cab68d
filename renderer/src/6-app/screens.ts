import {
  type Icon,
  IconBook2,
  IconBow,
  IconBuildingCastle,
  IconChartHistogram,
  IconCrown,
  IconFeather,
  IconFlag,
  IconMap2,
  IconSwords,
  IconTent,
} from '@tabler/icons-react';
import type { Settings } from '@warledger/shared/3-war/campaign/settings';
import type { ComponentType } from 'react';
import { ArmyScreen } from '../5-screens/army/ArmyScreen';
import { BattleScreen } from '../5-screens/battle/BattleScreen';
import { CommandersScreen } from '../5-screens/commanders/CommandersScreen';
import { ForecastScreen } from '../5-screens/forecast/ForecastScreen';
import { HistoryScreen } from '../5-screens/history/HistoryScreen';
import { MapScreen } from '../5-screens/map/MapScreen';
import { PolityScreen } from '../5-screens/polity/PolityScreen';
import { RulesScreen } from '../5-screens/rules/RulesScreen';
import { ScenesScreen } from '../5-screens/scenes/ScenesScreen';
import { WarRoomScreen } from '../5-screens/war-room/WarRoomScreen';

export interface Screen {
  /** It also shows every route beneath this one. */
  path: string;
  /** To be put in the campaign's words. */
  name: string;
  icon: Icon;
  view: ComponentType;
}

const SCREENS: Screen[] = [
  { path: '/', name: 'War room', icon: IconTent, view: WarRoomScreen },
  { path: '/polity', name: '{Polities}', icon: IconBuildingCastle, view: PolityScreen },
  { path: '/army', name: '{Army}', icon: IconFlag, view: ArmyScreen },
  { path: '/commanders', name: 'Commanders', icon: IconCrown, view: CommandersScreen },
  { path: '/map', name: 'Map', icon: IconMap2, view: MapScreen },
  { path: '/battle', name: 'Battle', icon: IconSwords, view: BattleScreen },
  { path: '/forecast', name: 'Forecast', icon: IconChartHistogram, view: ForecastScreen },
  { path: '/scenes', name: 'Scenes', icon: IconBow, view: ScenesScreen },
  { path: '/history', name: 'History', icon: IconFeather, view: HistoryScreen },
  { path: '/rules', name: 'Rules', icon: IconBook2, view: RulesScreen },
];

export function screensOf({ scenes }: Settings): Screen[] {
  return SCREENS.filter(({ path }) => scenes || path !== '/scenes');
}

export function screenAt(route: string): Screen {
  return SCREENS.findLast(({ path }) => route.startsWith(path)) ?? (SCREENS[0] as Screen);
}
