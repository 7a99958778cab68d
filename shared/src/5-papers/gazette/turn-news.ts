import { listed, plain } from '../../1-core/text/format';
import { groupedBy } from '../../1-core/values/groups';
import { inWordsOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import type { Headlines, TurnReport } from '../../3-war/government/turn-records';
import type { Item } from './records';

const WEIGHT = 78;

const TOLD: [figure: keyof Headlines, name: string][] = [
  ['size', 'Size'],
  ['unrest', 'Unrest'],
  ['economy', 'Economy'],
  ['loyalty', 'Loyalty'],
  ['stability', 'Stability'],
];

/** One item for each polity, however many turns it has played. */
export function turnNews(war: War, turns: readonly TurnReport[]): Item[] {
  return [...groupedBy(turns, ({ polity }) => polity)].flatMap(([polity, own]): Item[] => {
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last) return [];
    const changes = TOLD.flatMap(([figure, name]) => {
      const [from, to] = [first.opening[figure], last.closing[figure]];
      return from === to ? [] : `${name} ${to > from ? 'rises' : 'falls'} from ${plain(from)} to ${plain(to)}`;
    });
    const which =
      first === last ? `turn ${plain(last.number)}` : `turns ${plain(first.number)} to ${plain(last.number)}`;
    const text = `${war.get(polity).name} closes ${which}. ${listed(changes) || inWordsOf(war, 'The {polity} stands as it did')}.`;
    return [{ section: 'state', text, weight: WEIGHT }];
  });
}
