export const armyActions = {};
