export const battleRecords = { present: {}, history: {} };
