export const catalogueActions = {};
