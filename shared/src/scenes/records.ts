export const sceneRecords = { present: {}, history: {} };
