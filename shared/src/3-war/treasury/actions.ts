import { z } from 'zod';
import { bp, signed } from '../../1-core/text/format';
import { MAX_BP, nameField, noteField, whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import { requireInWar } from '../polity/standing';
import { post } from './post';

const amountField = whole(1, MAX_BP);

export const treasuryActions = {
  'treasury.record': action(
    z.object({
      polity: idOf('polity'),
      category: z.enum(['income', 'expense']),
      label: nameField,
      amount: amountField,
    }),
    (war, { polity, category, label, amount }) => {
      if (category === 'expense') requireFunds(war, polity, amount);
      post(war, polity, [{ category, label, amount: category === 'income' ? amount : -amount }]);
      return `Enter ${label}, ${bp(amount)}`;
    },
  ),

  /** A ledger is never rewritten: a mistake is put right by a new line. */
  'treasury.correct': action(
    z.object({
      polity: idOf('polity'),
      label: noteField.trim().min(1, 'Say what it corrects').max(400, 'Keep it to 400 characters'),
      amount: whole(-MAX_BP, MAX_BP).refine((amount) => amount !== 0, 'A correction of 0 BP changes nothing'),
    }),
    (war, { polity, label, amount }) => {
      requireFunds(war, polity, -amount);
      post(war, polity, [{ category: 'correction', label, amount }]);
      return `Correct the ledger of ${war.get(polity).name} by ${signed(amount)} BP`;
    },
  ),

  'treasury.transfer': action(
    z.object({
      from: idOf('polity'),
      to: idOf('polity'),
      category: z.enum(['gift', 'tribute']).default('gift'),
      amount: amountField,
      reason: z.string().trim().max(200, 'Keep it to 200 characters').default(''),
    }),
    (war, { from, to, category, amount, reason }) => {
      if (from === to) refuse(inWordsOf(war, 'Choose another {polity} to receive it'), 'to');
      requireInWar(war, to, 'to');
      requireFunds(war, from, amount);
      const [giver, receiver] = [war.get(from).name, war.get(to).name];
      const why = reason && `: ${reason}`;
      post(war, from, [{ category, label: `To ${receiver}${why}`, amount: -amount }]);
      post(war, to, [{ category, label: `From ${giver}${why}`, amount }]);
      war.chronicle('realm', `${giver} sends ${receiver} a ${category} of ${bp(amount)}${why}.`, [from, to]);
      return `Send ${bp(amount)} to ${receiver}`;
    },
  ),
};

function requireFunds(war: Draft, polity: Id<'polity'>, amount: number): void {
  requireInWar(war, polity);
  const { name, treasury } = war.get(polity);
  if (amount > Math.max(0, treasury)) refuse(`${name} has only ${bp(treasury)}`, 'amount');
}
