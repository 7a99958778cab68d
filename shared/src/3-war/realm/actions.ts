import { buildingTableActions } from './building-table-actions';
import { placeActions } from './place-actions';
import { worksActions } from './works-actions';

export const realmActions = { ...placeActions, ...worksActions, ...buildingTableActions };
