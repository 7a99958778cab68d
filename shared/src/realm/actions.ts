export const realmActions = {};
