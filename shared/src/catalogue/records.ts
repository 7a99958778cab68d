export const catalogueRecords = { present: {}, history: {} };
