import { counted, plain, signed } from '../figures/format';
import type { ScenesAccount } from '../scenes/account';
import { type Block, numeric, paragraph, section, table } from './printout';
import type { Witness } from './witness';

export function scenesOf(account: ScenesAccount | null, witness: Witness): Block[] {
  if (!account) return [];
  const { tally, scenes } = account;
  const told = scenes
    .filter(({ title }) => witness.mayRead(title))
    .flatMap(({ title, lines }) =>
      section(title, [{ type: 'list', items: lines.filter((line) => witness.mayRead(line)) }], 3),
    );
  if (!tally) return section('Scenes', told);
  const { points, side, winAt, loseAt, amount } = tally;
  const terms = `${plain(winAt)} or more win +4${loseAt === null ? '' : `, and ${plain(loseAt)} or fewer cost −4`}`;
  const effect = amount === 0 ? 'no modifier' : `${signed(amount)} OM and AC`;
  return section('Scenes and victory points', [
    paragraph(
      `The player characters earned ${counted(points.value, 'victory point')}, where ${terms}. That gave ${witness.names.sides[side]} ${effect}.`,
    ),
    table(
      ['Deed', numeric('Points', 12)],
      points.terms.map(({ label, amount: worth, cancelled }) => [
        witness.mayRead(label) ? { text: label, note: cancelled } : 'A deed',
        cancelled ? '–' : signed(worth),
      ]),
      ['Victory points', plain(points.value)],
    ),
    ...told,
  ]);
}
