import { advantageActions } from './advantages/actions';
import { bombardmentActions } from './bombardment/actions';
import { casualtyActions } from './casualties';
import { fieldActions } from './field/actions';
import { moraleActions } from './morale/actions';
import { rankActions } from './ranks/actions';
import { sceneLifeActions } from './scene-actions';
import { engineActions } from './siege/engine-actions';
import { orderActions } from './siege/order-actions';
import { tableActions } from './tables/actions';
import { volleyActions } from './volleys/actions';

export const sceneActions = {
  ...advantageActions,
  ...bombardmentActions,
  ...casualtyActions,
  ...engineActions,
  ...fieldActions,
  ...moraleActions,
  ...orderActions,
  ...rankActions,
  ...sceneLifeActions,
  ...tableActions,
  ...volleyActions,
};
