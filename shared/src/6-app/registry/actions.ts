import type { z } from 'zod';
import { aftermathActions } from '../../3-war/aftermath/actions';
import { agendaActions } from '../../3-war/agenda/actions';
import { armyActions } from '../../3-war/army/actions';
import { autoResolveActions } from '../../3-war/auto-resolve/actions';
import { battleActions } from '../../3-war/battle/actions';
import { calendarActions } from '../../3-war/calendar/actions';
import type { Action } from '../../3-war/campaign/action';
import { settingsActions } from '../../3-war/campaign/settings-actions';
import { chronicleActions } from '../../3-war/chronicle/actions';
import { commanderActions } from '../../3-war/commanders/actions';
import { conquestActions } from '../../3-war/conquest/actions';
import { catalogueActions } from '../../3-war/custom-rules/actions';
import { eventActions } from '../../3-war/events/actions';
import { governmentActions } from '../../3-war/government/actions';
import { mapEditingActions } from '../../3-war/map-editing/actions';
import { marchActions } from '../../3-war/marches/actions';
import { meetingActions } from '../../3-war/meetings/actions';
import { realmActions } from '../../3-war/realm/actions';
import { sceneActions } from '../../3-war/scenes/actions';
import { siegeActions } from '../../3-war/sieges/actions';
import { sightActions } from '../../3-war/sight/actions';
import { standingOrderActions } from '../../3-war/standing-orders/actions';
import { polityActions } from '../../3-war/statecraft/actions';
import { importActions } from '../../3-war/statecraft/import-units';
import { treasuryActions } from '../../3-war/treasury/actions';
import { turnActions } from '../../3-war/turn/actions';
import { upkeepActions } from '../../3-war/upkeep/actions';
import { timeActions } from '../../4-time/schedule/actions';
import { gazetteActions } from '../../5-papers/gazette/actions';

/** Everything that a GM can do to a campaign. */
export const ACTIONS = {
  ...aftermathActions,
  ...agendaActions,
  ...autoResolveActions,
  ...standingOrderActions,
  ...importActions,
  ...armyActions,
  ...battleActions,
  ...calendarActions,
  ...catalogueActions,
  ...chronicleActions,
  ...commanderActions,
  ...conquestActions,
  ...marchActions,
  ...meetingActions,
  ...gazetteActions,
  ...governmentActions,
  ...polityActions,
  ...realmActions,
  ...sceneActions,
  ...settingsActions,
  ...mapEditingActions,
  ...siegeActions,
  ...sightActions,
  ...timeActions,
  ...treasuryActions,
  ...eventActions,
  ...turnActions,
  ...upkeepActions,
};

export type ActionName = keyof typeof ACTIONS;
export type InputOf<N extends ActionName> = z.input<(typeof ACTIONS)[N]['input']>;
export type ValueOf<N extends ActionName> = (typeof ACTIONS)[N] extends Action<infer _, infer Value> ? Value : never;
