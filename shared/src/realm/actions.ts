import { placeActions } from './place-actions';

export const realmActions = { ...placeActions };
