import { bp } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import { post } from '../treasury/post';
import type { LedgerCategory } from '../treasury/records';

export interface Expense {
  category: LedgerCategory;
  label: string;
  price: number;
  /** Is drawn on first, and the treasury pays the rest. */
  fund?: Id<'fund'>;
}

/** Gives " for 6 BP", or nothing if it was free. */
export function pay(war: Draft, polity: Id<'polity'>, { category, label, price, fund }: Expense): string {
  if (price <= 0) return '';
  if (fund) drawOnFund(war, polity, fund, Math.min(price, war.get(fund).amount));
  post(war, polity, [{ category, label, amount: -price }]);
  return ` for ${bp(price)}`;
}

export function drawOnFund(war: Draft, polity: Id<'polity'>, id: Id<'fund'>, amount: number): void {
  const fund = war.get(id);
  if (fund.polity !== polity) refuse(`That is not set aside by ${war.get(polity).name}`, 'fund');
  if (amount > fund.amount) refuse(`Only ${bp(fund.amount)} are set aside for ${fund.purpose}`, 'amount');
  post(war, polity, [{ category: 'fund', label: `Taken back from ${fund.purpose}`, amount }]);
  if (amount < fund.amount) war.patch(id, { amount: fund.amount - amount });
  else war.remove(id);
}
