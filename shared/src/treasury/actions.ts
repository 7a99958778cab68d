export const treasuryActions = {};
