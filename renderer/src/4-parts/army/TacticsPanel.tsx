import { Text } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { roomForTactics, tacticCapOf, tacticsToLearn } from '@warledger/shared/3-war/army/tactics';
import { whyLocked } from '@warledger/shared/3-war/forces/selection';
import { unitNature } from '@warledger/shared/3-war/forces/unit-figures';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { useCloseDialog } from '../../2-kit/dialogs';
import { Panel } from '../../2-kit/Panel';
import { RuledList, RuledRow } from '../../2-kit/RuledList';
import { act } from '../../3-session/mirror/act';
import { useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { openOn } from '../forms/open-on';
import { inTitle } from '../units/titles';

/** It is left out in a game where only commanders bring tactics. */
export function TacticsPanel({ unit }: { unit: Unit }): ReactNode {
  const war = useWar();
  if (!useRuleSet().aftermath.tacticCap) return null;
  const { id, tacticsOwed, tactics = [], asPrinted } = unit;
  const locked = whyLocked(war, unit);
  return (
    <Panel
      flush
      title="Tactics"
      actions={
        <Command
          size="compact-xs"
          variant={tacticsOwed ? 'filled' : 'default'}
          unavailable={locked}
          onClick={() => openTacticChoice(unit)}
        >
          {tacticsOwed ? `Choose ${counted(tacticsOwed, 'tactic')}` : 'Teach a tactic'}
        </Command>
      }
    >
      <RuledList empty="Only Standard and Withdraw. Others are won by victories.">
        {unitNature(war, unit).tactics.map((tactic) => {
          const learned = tactics.includes(tactic.id);
          const source = asPrinted?.tactics?.includes(tactic.id) ? 'as printed' : 'from its commander or an ability';
          return (
            <RuledRow
              key={tactic.id}
              name={tactic.name}
              note={!learned && source}
              actions={
                learned && (
                  <Command
                    size="compact-xs"
                    aria-label={`Forget ${tactic.name}`}
                    unavailable={locked}
                    onClick={() => act('unit.forgetTactic', { unit: id, tactic: tactic.id })}
                  >
                    Forget
                  </Command>
                )
              }
            >
              {tactic.summary}
            </RuledRow>
          );
        })}
      </RuledList>
    </Panel>
  );
}

export function openTacticChoice({ id, name }: Unit): void {
  openOn(id, { title: `A tactic for ${inTitle({ id, name })}`, size: 760 }, (unit) => <TacticChoice unit={unit} />);
}

function TacticChoice({ unit }: { unit: Unit }): ReactNode {
  const { is } = unitNature(useWar(), unit);
  const close = useCloseDialog();
  const room = roomForTactics(unit);
  const closeAfter = async (action: Promise<unknown>): Promise<void> => {
    if (await action) close?.();
  };
  return (
    <>
      <Text size="sm" mb="xs">
        It can know {counted(tacticCapOf(unit), 'tactic')}, and has room for {room || 'no'} more.{' '}
        {!unit.tacticsOwed && 'No victory has earned this one, so the chronicle will note it as a ruling.'}
      </Text>
      <Panel flush>
        <RuledList empty="It knows every tactic.">
          {tacticsToLearn(unit).map(({ id, name, summary, needs }) => (
            <RuledRow
              key={id}
              name={name}
              note={needs && !is[needs.trait] && 'it cannot use this yet'}
              actions={
                <Command
                  size="compact-xs"
                  variant={room > 0 ? 'filled' : 'default'}
                  aria-label={`Learn ${name}`}
                  onClick={() => closeAfter(act('unit.learnTactic', { unit: unit.id, tactic: id }))}
                >
                  {room > 0 ? 'Learn' : 'Learn anyway'}
                </Command>
              }
            >
              {summary}
            </RuledRow>
          ))}
        </RuledList>
      </Panel>
      <DialogButtons>
        {unit.tacticsOwed && (
          <Command onClick={() => closeAfter(act('unit.forgoTactic', { unit: unit.id }))}>Forgo this tactic</Command>
        )}
      </DialogButtons>
    </>
  );
}
