import type { z } from 'zod';
import { armyActions } from '../army/actions';
import { battleActions } from '../battle/actions';
import { calendarActions } from '../calendar/actions';
import { catalogueActions } from '../catalogue/actions';
import { chronicleActions } from '../chronicle/actions';
import { commanderActions } from '../commanders/actions';
import { polityActions } from '../polity/actions';
import { realmActions } from '../realm/actions';
import { sceneActions } from '../scenes/actions';
import { timeActions } from '../time/actions';
import { treasuryActions } from '../treasury/actions';
import { upkeepActions } from '../upkeep/actions';
import type { Action } from './action';
import { settingsActions } from './settings-actions';

/** Everything that a GM can do to a campaign. */
export const ACTIONS = {
  ...armyActions,
  ...battleActions,
  ...calendarActions,
  ...catalogueActions,
  ...chronicleActions,
  ...commanderActions,
  ...polityActions,
  ...realmActions,
  ...sceneActions,
  ...settingsActions,
  ...timeActions,
  ...treasuryActions,
  ...upkeepActions,
};

export type ActionName = keyof typeof ACTIONS;
export type InputOf<N extends ActionName> = z.input<(typeof ACTIONS)[N]['input']>;
export type ValueOf<N extends ActionName> = (typeof ACTIONS)[N] extends Action<infer _, infer Value> ? Value : never;
