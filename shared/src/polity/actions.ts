export const polityActions = {};
