import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { percent, signed } from '@warledger/shared/1-core/text/format';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import type { Order } from '@warledger/shared/2-rules/engine/state';
import type { Choice, UnitView } from '@warledger/shared/2-rules/engine/view';
import { healthOf } from '@warledger/shared/2-rules/troops/health';
import { unitAt } from '@warledger/shared/3-war/forces/engagements';
import { memo, type ReactNode } from 'react';
import { Explained } from '../../../2-kit/Explained';
import { HpBar } from '../../../2-kit/HpBar';
import { useRecord, useRuleSet } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';
import type { Option, OptionGroup } from '../../../4-parts/forms/options';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import { UnitMenu } from '../rulings/UnitMenu';
import { OrderNotes } from './OrderNotes';
import classes from './orders.module.css';
import { PowersMenu } from './PowersMenu';
import { RollBox } from './RollBox';
import { TargetSelect } from './TargetSelect';
import { UnitBadges } from './UnitBadges';

const GONE = {
  defeated: 'Defeated',
  routed: 'Routed from the field',
  withdrawn: 'Withdrawn',
  surrendered: 'Surrendered',
};

export interface RowProps {
  field: FieldInHand;
  unit: UnitView;
}

interface Props {
  field: FieldInHand;
  index: number;
  /** Enter was pressed in its die box. */
  onLeaveDie: (unit: number) => void;
}

export const OrderRow = memo(function OrderRow({ field, index, onLeaveDie }: Props): ReactNode {
  const polity = useRecord(unitAt(field.battle, index))?.polity;
  const unit = field.view.detailOf(index);
  const troops = field.state.setup.units[index];
  if (!unit || !troops) return null;
  const { name, status } = unit;
  const roll = field.view.ambush ? undefined : field.rolls.find((each) => each.unit === index);
  const given = field.orders.find((order) => order.unit === index);
  const shown = { ...field.intended.find((order) => order.unit === index), ...given };
  const change = (part: Omit<Order, 'unit'>): void => field.order({ unit: index, ...part });
  const { phase } = field.state.progress;
  const fights = status === 'standing' || unit.lingers;
  const beaten = unit.lingers ? 'It is beaten, and has only a last attack to make' : undefined;
  const tooLate =
    beaten ?? (phase === 'ranged' || phase === 'melee' ? 'This changes in the next Tactics phase' : undefined);
  const isFaulty = (part: string): boolean => field.faults.some((fault) => fault.unit === index && fault.part === part);

  return (
    <>
      <tr className={`${classes.columns} ${classes.unit}`} data-gone={!fights || undefined}>
        <th scope="row">
          <PolityTag id={polity}>{name}</PolityTag>
          {fights && <UnitBadges field={field} unit={unit} />}
        </th>
        <td>
          <HpBar {...healthOf(troops, unit.hp)} />
          {status === 'standing' && <Morale unit={unit} />}
        </td>
        {fights ? (
          <>
            <td title={tooLate}>
              <NativeSelect
                aria-label={`Tactic of ${name}`}
                disabled={Boolean(tooLate)}
                rightSection={tooLate && <span />}
                error={isFaulty('tactic')}
                data={optionsOf(unit.tactics)}
                value={(!tooLate && shown.tactic) || unit.tactic}
                onChange={({ currentTarget }) => change({ tactic: currentTarget.value as EntryId })}
              />
            </td>
            <td title={beaten}>
              <NativeSelect
                disabled={unit.lingers}
                aria-label={`Strategy of ${name}`}
                error={isFaulty('strategy')}
                data={optionsOf(unit.strategies)}
                value={shown.strategy ?? unit.strategy}
                onChange={({ currentTarget }) => change({ strategy: currentTarget.value as EntryId })}
              />
            </td>
            <td title={tooLate}>
              <Checkbox
                label="In reserve"
                classNames={{ labelWrapper: classes.whenNarrow }}
                aria-label={`${name} is in reserve`}
                disabled={Boolean(tooLate)}
                checked={tooLate ? unit.reserve : (shown.reserve ?? unit.reserve)}
                onChange={({ currentTarget }) => change({ reserve: currentTarget.checked })}
              />
            </td>
            <td>
              <TargetSelect field={field} unit={unit} given={given} faulty={isFaulty('target')} />
            </td>
            <td>
              <Attack field={field} unit={unit} />
            </td>
            <td>
              {roll && (
                <RollBox field={field} roll={roll} label={`d20 for ${name}`} onEnter={() => onLeaveDie(index)} />
              )}
            </td>
          </>
        ) : (
          <td colSpan={6} className={classes.gone}>
            {GONE[status]}
          </td>
        )}
        <td>
          <Group gap={0} wrap="nowrap" justify="flex-end">
            {status === 'standing' && unit.powers.length > 0 && <PowersMenu field={field} unit={unit} />}
            <UnitMenu field={field} unit={unit} />
          </Group>
        </td>
      </tr>
      {fights && <OrderNotes field={field} unit={unit} />}
    </>
  );
});

function Morale({ unit: { name, morale, routCheck, routDc, routCheckChance } }: { unit: UnitView }): ReactNode {
  const { format } = useRuleSet().figures.morale;
  const how = routDc === null ? 'at or under' : `at DC ${routDc}, on a d20 and`;
  return (
    <div className={classes.note}>
      Morale <Explained label={`Morale of ${name}`} figure={morale} format={format} />
      {routCheck.value !== morale.value && (
        <>
          {', vs rout '}
          <Explained
            label={`A rout check passes (${percent(routCheckChance)}) ${how}`}
            figure={routCheck}
            format={format}
          />
        </>
      )}
    </div>
  );
}

/** What the rules forbid is listed apart and can still be chosen, since the GM may overrule them. */
function optionsOf(choices: readonly Choice[]): (Option | OptionGroup)[] {
  const options = (legal: boolean): Option[] =>
    choices.filter(({ fault }) => !fault === legal).map(({ id, name }) => ({ value: id, label: name }));
  const barred = options(false);
  return barred.length > 0 ? [...options(true), { group: 'Against the rules', items: barred }] : options(true);
}

/** A unit with no shot in the coming Ranged phase shows its melee instead, which its orders are chosen for. */
function Attack({ field, unit }: RowProps): ReactNode {
  const attack = unit.attack ?? unit.later;
  if (!attack) return <span className={classes.idle}>{unit.idle}</span>;
  const foe = field.view.units[attack.target]?.name;
  return (
    <>
      <div className={classes.sum}>
        {!unit.attack && (
          <i className={classes.idle} title={`In the Ranged phase: ${unit.idle}`}>
            Melee:{' '}
          </i>
        )}
        OM <Explained label={`OM against ${foe}`} figure={attack.om} format={signed} /> {say('vs {ac}')}{' '}
        <Explained label={say(`{ac} of ${foe}`)} figure={attack.ac} />
        {attack.damage.terms.length > 0 && (
          <>
            , damage <Explained label="Added to a hit" figure={attack.damage} format={signed} />
          </>
        )}
      </div>
      <div className={classes.note} title={`${percent(attack.chance)} to hit`}>
        {attack.text}
      </div>
    </>
  );
}
