import type { Choice } from '@warledger/shared/engine/view';
import { percent } from '@warledger/shared/figures/format';
import type { ReactNode } from 'react';
import type { RowProps } from './OrderRow';
import classes from './orders.module.css';
import { useDice } from './use-field';

const CHECKS = { morale: 'a Morale check', command: 'a Battlefield Command check' };

/** Beneath a unit's row: why an order is illegal, and the checks that its changes will take. */
export function OrderNotes({ field, unit }: RowProps): ReactNode {
  const given = field.orders.find((order) => order.unit === unit.index);
  const faults = field.faults.filter((fault) => fault.unit === unit.index);
  const { dice } = useDice(field);
  const dieFault = unit.attack && dice[unit.attack.key]?.fault;
  const checkFor = (choices: Choice[], name?: string): Choice['check'] =>
    choices.find((each) => each.name === name)?.check ?? null;
  const tactic = field.state.progress.phase === 'tactics' ? checkFor(unit.tactics, given?.tactic) : null;
  const jump = checkFor(unit.strategies, given?.strategy);
  const by = given?.changeBy ?? tactic?.by;
  const other = by === 'command' ? 'morale' : 'command';
  if (faults.length === 0 && !dieFault && !tactic && !jump) return null;

  return (
    <tr className={classes.notes}>
      <td colSpan={9}>
        <div role="status">
          {dieFault && <span data-fault>{dieFault}.</span>}
          {faults.map(({ message, final }) => (
            <span key={message} data-fault>
              {message}
              {!final &&
                (given?.overruled
                  ? ' Overruled.'
                  : field.drafted.some((order) => order === given) && ' You may overrule this.')}
            </span>
          ))}
          {tactic && by && (
            <span>
              Changing to {given?.tactic} takes {CHECKS[by]}
              {by === tactic.by && ` (${percent(tactic.chance)})`}.{' '}
              {unit.hasCommand && (
                <button type="button" onClick={() => field.order({ unit: unit.index, changeBy: other })}>
                  Use {CHECKS[other]}
                </button>
              )}
            </span>
          )}
          {jump && (
            <span>
              Jumping to {given?.strategy} takes a Morale check ({percent(jump.chance)}).
            </span>
          )}
        </div>
      </td>
    </tr>
  );
}
