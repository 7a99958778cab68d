import { Menu } from '@mantine/core';
import { IconGavel } from '@tabler/icons-react';
import { isSameSource } from '@warledger/shared/1-core/figures/figure';
import { markFigureName } from '@warledger/shared/2-rules/engine/rulings';
import type { MarkView } from '@warledger/shared/2-rules/engine/view';
import type { MarkFigure } from '@warledger/shared/2-rules/model/fighter-state';
import { FIELD_STATUSES } from '@warledger/shared/2-rules/model/fighter-state';
import type { RuleSet } from '@warledger/shared/2-rules/model/rule-set';
import type { ReactNode } from 'react';
import { IconCommand } from '../../../2-kit/buttons';
import { useRuleSet } from '../../../3-session/mirror/hooks';
import { openCounsel } from '../play/CounselDialog';
import type { RowProps } from '../play/OrderRow';
import classes from '../play/orders.module.css';
import { openModifier } from './ModifierDialog';
import { giveRuling } from './rule';
import { openAdjust, openGrant, openSetHp } from './UnitDialogs';

const STATUS_RULINGS = {
  standing: 'It returns to the field',
  defeated: 'It is defeated',
  routed: 'It routs',
  withdrawn: 'It withdraws',
  surrendered: 'It surrenders',
};

/** The GM's word on one unit. */
export function UnitMenu({ field, unit: view }: RowProps): ReactNode {
  const ruleSet = useRuleSet();
  const { battle, state } = field;
  const { index: unit, name, status } = view;
  const leader = !view.leaderFell && state.setup.units[unit]?.leader;
  return (
    <Menu width={280} position="left-start">
      <Menu.Target>
        <IconCommand icon={IconGavel} label={`Rule on ${name}`} />
      </Menu.Target>
      <Menu.Dropdown className={classes.menu}>
        <Menu.Item onClick={() => openSetHp(battle, view)}>Set its hp…</Menu.Item>
        {status === 'standing' && (
          <>
            <Menu.Item onClick={() => openModifier(field, [unit], 'add')}>Add a modifier…</Menu.Item>
            <Menu.Item onClick={() => openModifier(field, [unit], 'set')}>Overrule a figure…</Menu.Item>
            {[...liftable(ruleSet, view.marks)].map(([label, mark]) => (
              <Menu.Item key={label} onClick={() => giveRuling(battle, { kind: 'lift', unit, ...mark })}>
                Lift {label}
              </Menu.Item>
            ))}
            <Menu.Item onClick={() => openAdjust(battle, view)}>Exemptions and Morale modifiers…</Menu.Item>
            <Menu.Item onClick={() => openGrant(battle, view)}>Grant an ability…</Menu.Item>
            <Menu.Item onClick={() => giveRuling(battle, { kind: 'check', unit })}>Call a rout check</Menu.Item>
            {view.engines > 0 && (
              <Menu.Item onClick={() => giveRuling(battle, { kind: 'loseEngine', unit })}>
                It loses a siege engine
              </Menu.Item>
            )}
            {leader && (
              <Menu.Item onClick={() => giveRuling(battle, { kind: 'commanderFalls', unit })}>
                {leader.name} falls
              </Menu.Item>
            )}
            <Menu.Item onClick={() => openCounsel(field, view.side, unit)}>Take counsel on its orders…</Menu.Item>
          </>
        )}
        <Menu.Divider />
        {FIELD_STATUSES.filter((each) => each !== status).map((each) => (
          <Menu.Item key={each} onClick={() => giveRuling(battle, { kind: 'status', unit, status: each })}>
            {STATUS_RULINGS[each]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

type Lift = Pick<MarkView, 'source'> & { figure?: MarkFigure };

/** A name that is on several figures can be lifted from all of them, or from any one. */
function liftable(ruleSet: RuleSet, marks: readonly MarkView[]): Map<string, Lift> {
  const choices = new Map<string, Lift>();
  for (const { name, source, figure } of marks) {
    choices.set(name, { source });
    const shared = marks.some((other) => isSameSource(other.source, source) && other.figure !== figure);
    if (shared) choices.set(`${name} from its ${markFigureName(ruleSet, figure)} only`, { source, figure });
  }
  return choices;
}
