export const sceneActions = {};
