interface Debt<Party> {
  from: Party;
  to: Party;
  amount: number;
}

type Paid<Party> = Debt<Party> & { paid: number };

/**
 * Pays debts that fall due together, as fully as can be: what a party receives helps to pay what it owes, along a
 * chain or round a circle. One that is short pays its debts in their order. The order of the parties is of no account.
 */
export function clearDebts<Party>(debts: readonly Debt<Party>[], fundsOf: (party: Party) => number): Paid<Party>[] {
  const payments = debts.map((debt) => ({ ...debt, paid: 0 }));
  const balances = new Map<Party, number>();
  const balanceOf = (party: Party): number => balances.get(party) ?? fundsOf(party);
  const pay = (payment: Paid<Party>, amount: number): void => {
    payment.paid += amount;
    balances.set(payment.from, balanceOf(payment.from) - amount);
    balances.set(payment.to, balanceOf(payment.to) + amount);
  };

  // All is paid, and then what a party did not have is taken back, from as far along as it has been passed.
  for (const payment of payments) pay(payment, payment.amount);
  for (const { from: debtor } of payments) {
    while (balanceOf(debtor) < 0) {
      const { trail, end } = trailFrom(debtor, payments, balanceOf);
      const circle = trail.findIndex(({ from }) => from === end);
      const undone = trail.slice(Math.max(0, circle));
      const limits = circle < 0 ? [-balanceOf(debtor), balanceOf(end)] : [];
      const amount = Math.min(...limits, ...undone.map(({ paid }) => paid));
      for (const payment of undone) pay(payment, -amount);
    }
  }
  return payments;
}

/** Follows each party's last payment, until it reaches one with money to spare or comes round to one already met. */
function trailFrom<Party>(
  debtor: Party,
  payments: Paid<Party>[],
  balanceOf: (party: Party) => number,
): { trail: Paid<Party>[]; end: Party } {
  const trail: Paid<Party>[] = [];
  let end = debtor;
  while (balanceOf(end) <= 0) {
    const last = payments.findLast(({ from, paid }) => from === end && paid > 0);
    if (!last || trail.includes(last)) break;
    trail.push(last);
    end = last.to;
  }
  return { trail, end };
}
