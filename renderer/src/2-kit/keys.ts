export const MOD = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';
