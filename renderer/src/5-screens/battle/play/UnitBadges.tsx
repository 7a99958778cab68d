import { Badge } from '@mantine/core';
import { isSameSource } from '@warledger/shared/1-core/figures/figure';
import { counted, plain, signed } from '@warledger/shared/1-core/text/format';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import { PHASE_NAMES } from '@warledger/shared/2-rules/engine/clock';
import { markFigureName } from '@warledger/shared/2-rules/engine/rulings';
import type { MarkView } from '@warledger/shared/2-rules/engine/view';
import type { RuleSet } from '@warledger/shared/2-rules/model/rule-set';
import { SIZE_TABLE } from '@warledger/shared/2-rules/troops/sizes';
import type { ReactNode } from 'react';
import { useRuleSet } from '../../../3-session/mirror/hooks';
import type { RowProps } from './OrderRow';
import classes from './orders.module.css';
import { wordPower } from './powers';

type State = [label: string, colour: string, detail?: string];

const AMBUSHED = {
  everything: 'It can do nothing in round 1',
  'their tactic': 'It must use the Standard tactic in round 1',
};

/** The line under a unit's name: what has befallen it, or else its size and commander. */
export function UnitBadges({ field, unit }: RowProps): ReactNode {
  const ruleSet = useRuleSet();
  const troops = field.state.setup.units[unit.index];
  const declared =
    [...field.orders, ...field.intended].find((order) => order.unit === unit.index && order.powers)?.powers ?? [];
  const states: (State | false | null | undefined)[] = [
    unit.surprised && ['Ambushed', 'red', AMBUSHED[ruleSet.battle.ambushCosts]],
    unit.afraid && ['Afraid', 'red', 'It makes no attack, and any failed Morale check routs it'],
    unit.stalled && ['Setback', 'red', 'A natural 1 has cost it its next attack'],
    unit.lingers && ['Fights on', 'red', 'It is beaten, and leaves after one more Melee phase'],
    unit.leaderFell && ['Leaderless', 'red', `${troops?.leader?.name} has fallen`],
    troops?.routed && ['Routed before', 'orange', 'It has not rallied since an earlier rout'],
    ...[...new Set(unit.pending)].map((source): State => [source, 'red', 'It takes damage as the next phase begins']),
    ...unit.marks.map((mark): State | false => {
      const alike = unit.marks.filter(({ source }) => isSameSource(source, mark.source));
      return (
        mark === alike[0] && [
          mark.name,
          mark.source.kind === 'ruling' ? 'violet' : 'orange',
          alike.map((each) => wordMark(ruleSet, each)).join('; '),
        ]
      );
    }),
    unit.shape !== null && [unit.shape, 'teal', 'The shape that it has taken'],
    ...declared.map((use): State => [`▸ ${entryName(use.key)}`, 'blue', `Declared: ${wordPower(use, field.view)}`]),
  ];
  const shown = states.filter((state) => Array.isArray(state));
  const facts = [
    troops && SIZE_TABLE[troops.size].label,
    !unit.leaderFell && troops?.leader?.name,
    unit.engines > 0 && counted(unit.engines, 'engine'),
  ];

  return (
    <div className={classes.badges}>
      {shown.map(([label, colour, detail], place) => (
        <Badge key={place} color={colour} h={16} title={detail}>
          {label}
        </Badge>
      ))}
      {shown.length === 0 && <span>{facts.filter(Boolean).join(' · ')}</span>}
    </div>
  );
}

function wordMark(ruleSet: RuleSet, { figure, amount, set, until }: MarkView): string {
  const change = set
    ? `${markFigureName(ruleSet, figure)} set to ${plain(amount)}`
    : `${signed(amount)} ${markFigureName(ruleSet, figure)}`;
  return `${change}, ${until ? `through round ${until.round}’s ${PHASE_NAMES[until.phase]} phase` : 'for the battle'}`;
}
