export const chronicleActions = {};
