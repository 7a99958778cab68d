import { percent } from '@warledger/shared/1-core/text/format';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import type { Choice } from '@warledger/shared/2-rules/engine/view';
import type { ReactNode } from 'react';
import type { RowProps } from './OrderRow';
import classes from './orders.module.css';
import { useDieNote } from './RollBox';

const CHECKS = { morale: 'a Morale check', command: 'a Battlefield Command check' };

/** Beneath a unit's row: its own text, what has lapsed, why an order is illegal, and the checks that its changes will take. */
export function OrderNotes({ field, unit }: RowProps): ReactNode {
  const given = field.orders.find((order) => order.unit === unit.index);
  const faults = field.faults.filter((fault) => fault.unit === unit.index);
  const lapses = field.lapses.filter((lapse) => lapse.unit === unit.index);
  const dieNote = useDieNote(field, unit.attack?.key);
  const overrulable = field.drafted.some((order) => order.unit === unit.index) && ' You may overrule this.';
  const checkFor = (choices: Choice[], id?: EntryId): Choice['check'] =>
    choices.find((each) => each.id === id)?.check ?? null;
  const tactic = field.state.progress.phase === 'tactics' ? checkFor(unit.tactics, given?.tactic) : null;
  const jump = checkFor(unit.strategies, given?.strategy);
  const by = given?.changeBy ?? tactic?.by;
  const other = by === 'command' ? 'morale' : 'command';
  const ownText = field.state.setup.units[unit.index]?.ownText ?? [];
  if (faults.length + lapses.length + ownText.length === 0 && !dieNote && !tactic && !jump) return null;

  return (
    <tr className={classes.notes}>
      <td colSpan={9}>
        <div role="status">
          {ownText.length > 0 && <span>For you to rule on: {ownText.join('; ')}</span>}
          {dieNote && <span data-fault>{dieNote}</span>}
          {lapses.map(({ text }, place) => (
            <span key={place}>
              {unit.name}: {text}.
            </span>
          ))}
          {faults.map(({ message }) => (
            <span key={message} data-fault>
              {message}
              {given?.overruled ? ' Overruled.' : overrulable}
            </span>
          ))}
          {tactic && by && (
            <span>
              Changing to {given?.tactic && entryName(given.tactic)} takes {CHECKS[by]}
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
              Jumping to {given?.strategy && entryName(given.strategy)} takes a Morale check ({percent(jump.chance)}).
            </span>
          )}
        </div>
      </td>
    </tr>
  );
}
