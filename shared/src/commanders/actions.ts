export const commanderActions = {};
