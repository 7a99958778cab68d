import { mapActions } from './map-actions';
import { paintActions } from './paint-actions';
import { pinActions } from './pin-actions';
import { mapRulesActions } from './rules-actions';

export const mapEditingActions = { ...mapActions, ...mapRulesActions, ...paintActions, ...pinActions };
