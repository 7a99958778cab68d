import { Badge, Group, Text } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { boonsWith } from '@warledger/shared/2-rules/catalogue/custom';
import { boonCautions, boonsOf } from '@warledger/shared/2-rules/catalogue/leaders';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { whyNotServing } from '@warledger/shared/3-war/forces/duty';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { useCloseDialog } from '../../2-kit/dialogs';
import { Panel } from '../../2-kit/Panel';
import { RuledList, RuledRow } from '../../2-kit/RuledList';
import { act } from '../../3-session/mirror/act';
import { useAll, useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { openOn } from '../forms/open-on';
import { inTitle } from '../units/titles';
import { BonusTacticSelect, OfficeBoonSelect } from './BoonSelects';
import { whyCommanderLocked } from './commander-commands';

export function BoonsPanel({ commander }: { commander: Commander }): ReactNode {
  const ruleSet = useRuleSet();
  const war = useWar();
  const { id, boonsOwed } = commander;
  const locked = whyCommanderLocked(war, commander);
  return (
    <Panel
      flush
      title="Boons"
      actions={
        <Command
          size="compact-xs"
          variant={boonsOwed > 0 ? 'filled' : 'default'}
          unavailable={locked ?? whyNotServing(commander)}
          onClick={() => openBoonChoice(commander)}
        >
          {boonsOwed > 0 ? `Choose ${counted(boonsOwed, 'boon')}` : 'Teach a boon'}
        </Command>
      }
    >
      <RuledList empty="None. Boons are won by victories, and an office brings one.">
        {boonsOf(ruleSet, commander, war.all('rule')).map(({ boon, office, inert, tactic }, place) => (
          <RuledRow
            key={`${boon.id} ${place}`}
            name={boon.name}
            note={[office && `from the office of ${office}`, inert && `no effect: ${inert}`].filter(Boolean).join(', ')}
            actions={
              !office && (
                <Command
                  size="compact-xs"
                  aria-label={`Forget ${boon.name}`}
                  unavailable={locked}
                  onClick={() => act('commander.forget', { commander: id, boon: boon.id, tactic })}
                >
                  Forget
                </Command>
              )
            }
          >
            {!inert && boon.summary}
            <Group gap={6}>
              {office && <OfficeBoonSelect commander={commander} boon={boon} disabled={Boolean(locked)} />}
              {boon.namesTactic && (
                <BonusTacticSelect commander={commander} tactic={tactic} disabled={Boolean(locked)} />
              )}
            </Group>
          </RuledRow>
        ))}
      </RuledList>
    </Panel>
  );
}

export function openBoonChoice({ id, name }: Commander): void {
  openOn(id, { title: `A boon for ${inTitle({ id, name })}`, size: 760 }, (commander) => (
    <BoonChoice commander={commander} />
  ));
}

function BoonChoice({ commander }: { commander: Commander }): ReactNode {
  const ruleSet = useRuleSet();
  const rules = useAll('rule');
  const close = useCloseDialog();
  const { id, name, level, boons, boonsOwed } = commander;
  const fromOffice = boonsOf(ruleSet, commander, rules).find(({ office }) => office);
  const offered = boonsWith(
    ruleSet,
    rules.filter(({ retired }) => !retired),
  ).filter((boon) => boon.repeats || !boons.includes(boon.id));
  const closeAfter = async (action: Promise<unknown>): Promise<void> => {
    if (await action) close?.();
  };
  return (
    <>
      <Text size="sm" mb="xs">
        At level {level}, {name} can learn {counted(ruleSet.leaders.boonCap(commander), 'boon')}, and has learned{' '}
        {boons.length}.{' '}
        {boonsOwed === 0 && 'No victory has earned this one, so the chronicle will note it as a ruling.'}
      </Text>
      <Panel flush>
        <RuledList empty="Every boon is learned.">
          {offered.map((boon) => {
            const cautions = boonCautions(ruleSet, commander, boon);
            return (
              <RuledRow
                key={boon.id}
                name={boon.name}
                note={
                  fromOffice?.boon === boon &&
                  !boon.repeats && <Badge>Held as {fromOffice.office}: it would not double</Badge>
                }
                actions={
                  <Command
                    size="compact-xs"
                    variant={cautions.length > 0 ? 'default' : 'filled'}
                    aria-label={`Learn ${boon.name}`}
                    onClick={() => closeAfter(act('commander.learn', { commander: id, boon: boon.id }))}
                  >
                    {cautions.length > 0 ? 'Learn anyway' : 'Learn'}
                  </Command>
                }
              >
                {boon.summary}{' '}
                <Text span inherit c="var(--warn)" fw={600}>
                  {cautions.join(' ')}
                </Text>
              </RuledRow>
            );
          })}
        </RuledList>
      </Panel>
      <DialogButtons>
        {boonsOwed > 0 && (
          <Command onClick={() => closeAfter(act('commander.edit', { commander: id, boonsOwed: boonsOwed - 1 }))}>
            Forgo this boon
          </Command>
        )}
      </DialogButtons>
    </>
  );
}
