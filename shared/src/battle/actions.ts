export const battleActions = {};
