import { studyBalance } from './balance';
import { studyOdds } from './odds';
import { studyOrders } from './orders';
import { studyPurchases } from './purchases';
import type { Study } from './study';

/** What the forecast worker can be asked. */
export const STUDIES = { odds: studyOdds, orders: studyOrders, purchases: studyPurchases, balance: studyBalance };

export type StudyName = keyof typeof STUDIES;
export type Question<N extends StudyName> = Parameters<(typeof STUDIES)[N]>[0];
export type Answer<N extends StudyName> = ReturnType<(typeof STUDIES)[N]> extends Study<infer Found> ? Found : never;
