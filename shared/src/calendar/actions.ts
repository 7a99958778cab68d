export const calendarActions = {};
