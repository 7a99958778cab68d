import { mapActions } from './map-actions';
import { paintActions } from './paint-actions';
import { pinActions } from './pin-actions';

export const surveyActions = { ...mapActions, ...paintActions, ...pinActions };
