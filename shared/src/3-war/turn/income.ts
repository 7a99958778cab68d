import { z } from 'zod';
import { bp, counted, plain } from '../../1-core/text/format';
import { MAX_BP, nameField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { War } from '../campaign/war';
import { spendAllowance } from '../government/allowances';
import { holderSheet } from '../government/settlements/holder';
import { townSheetOf } from '../government/settlements/town-sheet';
import { requireSheet, type Sheet } from '../government/sheet';
import { ruleFigure } from '../government/tables';
import { collectTaxes } from '../government/taxes';
import { tell } from '../government/turn-log';
import { anarchyCautions, changeUnrest } from '../government/unrest';
import { post } from '../treasury/post';
import type { LedgerLine } from '../treasury/records';
import type { TurnStep } from './step';

export function revenueLines({ revenue }: Sheet): LedgerLine[] {
  return revenue.value > 0
    ? [{ category: 'income', label: 'Mines, Quarries and Sawmills', amount: revenue.value }]
    : [];
}

export const TAXES: TurnStep = {
  phase: 'income',
  name: 'Collect taxes',
  describe(war, { council, revenue, government }) {
    if (council.treasurer.vacant) return 'With no Treasurer, nothing is collected.';
    const works = revenue.value > 0 ? ` Mines, Quarries and Sawmills pay ${bp(revenue.value)} either way.` : '';
    return `A pass brings the check’s total divided by ${war.get(government.polity).taxDivisor}, and a failure brings nothing.${works}`;
  },
  checks: ({ council }) => (council.treasurer.vacant ? [] : [{ attribute: 'economy', purpose: 'for taxes' }]),
  play(war, sheet) {
    const { polity } = sheet.government;
    if (sheet.council.treasurer.vacant) return ['With no Treasurer, nothing is collected.'];
    const lines = [
      collectTaxes(war.dice, { scores: sheet, divisor: war.get(polity).taxDivisor }),
      ...revenueLines(sheet),
    ];
    post(war, polity, lines);
    return lines.map(({ label, amount }) => (amount > 0 ? `${label}: ${bp(amount)}.` : `${label}.`));
  },
};

const gp = (amount: number): string => `${plain(amount)} gp`;
const gpField = whole(1, MAX_BP);
const depositRate = (war: War): number => Math.max(1, ruleFigure(war, 'depositGp'));

/** How the leaders' own money and the treasury's change places. */
export const incomeActions = {
  'government.withdraw': action(
    z.object({ polity: idOf('polity'), amount: whole(1, MAX_BP) }),
    (war, { polity, amount }) => {
      const sheet = requireSheet(war, polity);
      const { name, treasury } = war.get(polity);
      if (amount > treasury) refuse(`${name} has only ${bp(treasury)}`, 'amount');
      const again = spendAllowance(war, polity, 'withdrawals') > 1;
      war.caution(
        [...anarchyCautions(war, sheet, amount), ...(again ? ['The leaders can withdraw only once in a turn.'] : [])],
        [polity],
      );
      const worth = gp(amount * ruleFigure(war, 'withdrawalGp'));
      post(war, polity, [{ category: 'expense', label: `Withdrawn as ${worth}`, amount: -amount }]);
      tell(
        war,
        polity,
        'income',
        `The leaders of ${name} withdraw ${bp(amount)} as ${worth}.`,
        changeUnrest(war, polity, amount, 'Withdrawals'),
      );
      return `Withdraw ${bp(amount)}`;
    },
  ),

  'government.deposit': action(z.object({ polity: idOf('polity'), gp: gpField }), (war, { polity, ...given }) => {
    const { name } = requireSheet(war, polity);
    const rate = depositRate(war);
    const amount = Math.floor(given.gp / rate) || refuse(`It takes ${gp(rate)} to make 1 BP`, 'gp');
    post(war, polity, [{ category: 'income', label: `Deposit of ${gp(amount * rate)}`, amount }]);
    tell(war, polity, 'income', `The leaders of ${name} pay in ${gp(amount * rate)} as ${bp(amount)}.`);
    return `Deposit ${bp(amount)}`;
  }),

  /** A costly item of the leaders' own fetches half of its price. */
  'government.sellItem': action(
    z.object({ place: idOf('place'), item: nameField, gp: gpField }),
    (war, { place: id, item, ...given }) => {
      const place = war.get(id);
      const sheet = holderSheet(war, place);
      const { polity } = sheet.government;
      const rate = depositRate(war);
      const amount =
        Math.floor(given.gp / 2 / rate) || refuse(`An item must be worth ${gp(2 * rate)} to fetch 1 BP`, 'gp');
      const { baseValue } = townSheetOf(war, place);
      const { districts } = sheet.holdings;
      const glut = spendAllowance(war, polity, 'sales') > districts;
      war.caution(
        [
          ...anarchyCautions(war, sheet),
          ...(given.gp > baseValue.value ? [`The base value of ${place.name} is only ${gp(baseValue.value)}.`] : []),
          ...(glut ? [`${sheet.name} can sell ${counted(districts, 'item')} in a turn, one for each district.`] : []),
        ],
        [polity],
      );
      post(war, polity, [{ category: 'sale', label: `${item}, sold at ${place.name}`, amount }]);
      tell(war, polity, 'income', `${item} is sold at ${place.name} for ${bp(amount)}.`);
      return `Sell ${item}`;
    },
  ),
};
