import { percentShares } from '../../1-core/text/shares';
import { entryNames } from '../../2-rules/catalogue/names';
import type { SideIndex } from '../../2-rules/engine/state';
import { FORTIFICATIONS } from '../../2-rules/entries/conditions';
import { ruleSetIn } from '../../2-rules/rule-sets/rule-sets';
import type { Report } from '../../3-war/battle/report';
import type { Fact } from './printout';
import { known } from './troops';
import type { Witness } from './witness';

export function battleConditions({ setup, odds }: Report, witness: Witness): Fact[] {
  const { sides } = witness.names;
  const [first, draw, second] = odds ? percentShares([odds.wins[0], odds.draws, odds.wins[1]]) : [];
  const sideConditions = (side: SideIndex): string => {
    const { conditions, defense } = setup.sides[side];
    if (!witness.seenOn(side).some((force) => witness.knows(force))) return defense ? FORTIFICATIONS.name : '';
    const named = entryNames(conditions.filter((id) => !defense || id !== FORTIFICATIONS.id));
    const walls =
      defense && `${FORTIFICATIONS.name} (walls ${defense.walls}, water ${defense.water}, other ${defense.other})`;
    return [...named, walls].filter(Boolean).join(', ');
  };
  return known([
    ['The field', entryNames(setup.conditions).join(', ') || 'Clear, and in fair light'],
    [sides[0], sideConditions(0)],
    [sides[1], sideConditions(1)],
    ['House rules', ruleSetIn(setup).guide.inForce(setup.rules)],
    [
      'Opening odds',
      witness.audience === 'gm' && odds && `${sides[0]} ${first}, ${sides[1]} ${second}, a draw ${draw}`,
    ],
  ]);
}
