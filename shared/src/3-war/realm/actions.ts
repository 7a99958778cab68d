import { buildingTableActions } from './building-table-actions';
import { placeActions } from './place-actions';

export const realmActions = { ...placeActions, ...buildingTableActions };
