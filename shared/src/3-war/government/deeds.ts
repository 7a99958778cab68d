import { bp, counted, plain } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { type PolityCheck, polityCheck } from '../polity/checks';
import { ATTRIBUTES, type Attribute, MAX_UNREST } from '../polity/records';
import { post } from '../treasury/post';
import type { LedgerCategory } from '../treasury/records';
import { adjust } from './adjustments';
import { isRulerless } from './leaders';
import { governmentOf, requireGovernment } from './records';
import { byKey } from './scores';
import { type Sheet, scoresOf } from './sheet';
import { NO_LIMIT, ruleFigure } from './tables';
import { type Allowance, type TurnPhase, type TurnLine, turnOf } from './turn-records';

/** Keeps a turn's record within bounds, however much is done in it. */
const MOST_LINES = 500;

export function writeInTurn(war: Draft, polity: Id<'polity'>, lines: readonly TurnLine[]): void {
  const { id, log } = turnOf(war, polity);
  if (lines.length > 0) war.patch(id, { log: [...log, ...lines].slice(-MOST_LINES) });
}

/** Tells of something that the leaders did, in the chronicle and in the turn's report. */
export function tell(
  war: Draft,
  polity: Id<'polity'>,
  phase: TurnPhase,
  ...sentences: (string | false | null | undefined)[]
): void {
  const text = sentences.filter(Boolean).join(' ');
  war.chronicle('realm', text, [polity]);
  writeInTurn(war, polity, [{ phase, text }]);
}

export function check(war: Draft, polity: Id<'polity'>, attribute: Attribute, purpose: string, extra = 0): PolityCheck {
  return polityCheck(war.dice, scoresOf(war, polity), attribute, purpose, extra);
}

/** The one way that the rules move a governed polity's Unrest. Gives a sentence, which is empty if nothing changed. */
export function changeUnrest(war: Draft, polity: Id<'polity'>, by: number, cause: string): string {
  const government = requireGovernment(war, polity);
  const { name, unrest: before } = war.get(polity);
  const unrest = Math.min(MAX_UNREST, Math.max(0, before + by));
  if (unrest === before) return '';
  war.patch(polity, { unrest });
  const turn = turnOf(war, polity);
  const amount = unrest - before + (turn.unrest.find(({ label }) => label === cause)?.amount ?? 0);
  war.patch(turn.id, { unrest: [...turn.unrest.filter(({ label }) => label !== cause), { label: cause, amount }] });
  const news = `Unrest ${unrest > before ? 'rises' : 'falls'} from ${plain(before)} to ${plain(unrest)}.`;
  const brink = ruleFigure(war, 'anarchy');
  if (government.anarchy || Math.max(before, unrest) < brink) return news;
  war.patch(government.id, { anarchy: true });
  return before < brink ? `${news} ${name} falls into anarchy.` : news;
}

/** For anything that the leaders order. `unrest` is the most that it can add. */
export function anarchyCautions(war: War, { name, anarchy, unrest: present }: Sheet, unrest = 0): string[] {
  if (anarchy) return [`${name} is in anarchy, and can take no action.`];
  const after = present.value + unrest;
  return after >= ruleFigure(war, 'anarchy')
    ? [`This can take Unrest to ${plain(after)}, and ${name} into anarchy.`]
    : [];
}

/** For work whose dice are too many to foresee. They fall the same way once the GM has gone ahead. */
export function warnOfAnarchy<T>(war: Draft, polity: Id<'polity'>, work: () => T): T {
  const { name, anarchy } = scoresOf(war, polity);
  const done = work();
  if (!anarchy && scoresOf(war, polity).anarchy)
    war.caution([`As the dice fall, this throws ${name} into anarchy.`], [polity]);
  return done;
}

export function rulerCautions({ name, council }: Sheet, what: string): string[] {
  return isRulerless(council) ? [`${name} has no Ruler, and so cannot ${what}.`] : [];
}

export function madeThisTurn(war: War, polity: Id<'polity'>, allowance: Allowance): number {
  return turnOf(war, polity).made[allowance] ?? 0;
}

/** Gives the count so far in this turn. */
export function spendAllowance(war: Draft, polity: Id<'polity'>, allowance: Allowance, count = 1): number {
  const { id, made } = turnOf(war, polity);
  const total = (made[allowance] ?? 0) + count;
  war.patch(id, { made: { ...made, [allowance]: total } });
  return total;
}

const LIMITED = {
  claims: 'hex claim',
  improvements: 'terrain improvement',
  settlements: 'new settlement',
  buildings: 'new building',
};

/** `sheet` is from before the order, since a claim can raise the Size that sets the limit. */
export function limitCautions(
  war: War,
  { name, size, limits, government }: Sheet,
  allowance: keyof typeof LIMITED,
): string[] {
  const made = madeThisTurn(war, government.polity, allowance);
  if (made <= limits[allowance] || limits[allowance] === NO_LIMIT) return [];
  return [
    `At Size ${plain(size.value)}, ${name} is allowed ${counted(limits[allowance], LIMITED[allowance])} a turn, and this makes ${plain(made)}.`,
  ];
}

export interface Payment {
  category: LedgerCategory;
  label: string;
  price: number;
  /** Is drawn on first, and the treasury pays the rest. */
  fund?: Id<'fund'>;
}

/** Gives " for 6 BP", or nothing if it was free. */
export function pay(war: Draft, polity: Id<'polity'>, { category, label, price, fund }: Payment): string {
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

/** Where an army's destruction is taken off the attributes, however the polity is kept. */
export function loseAttributes(war: Draft, polity: Id<'polity'>, loss: Record<Attribute, number>): void {
  const before = war.get(polity);
  if (governmentOf(war, polity))
    adjust(war, { polity, name: 'Armies lost', origin: 'armies', amounts: byKey(ATTRIBUTES, (each) => -loss[each]) });
  else
    war.patch(
      polity,
      byKey(ATTRIBUTES, (each) => before[each] - loss[each]),
    );
}
