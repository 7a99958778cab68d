import { buildingTableActions } from './building-table-actions';
import { marchActions } from './march-actions';
import { placeActions } from './place-actions';
import { worksActions } from './works-actions';

export const realmActions = { ...marchActions, ...placeActions, ...worksActions, ...buildingTableActions };
