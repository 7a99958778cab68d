export const BACK = { to: '/battle', label: 'Battles' };
