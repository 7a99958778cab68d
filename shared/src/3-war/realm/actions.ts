import { marchActions } from './march-actions';
import { placeActions } from './place-actions';

export const realmActions = { ...marchActions, ...placeActions };
