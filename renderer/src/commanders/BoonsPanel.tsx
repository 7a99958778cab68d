import { Badge, Text } from '@mantine/core';
import { boonsWith } from '@warledger/shared/catalogue/custom';
import { keyOf } from '@warledger/shared/catalogue/entry';
import { boonCap, boonCautions, boonsOf } from '@warledger/shared/catalogue/leaders';
import { whyNotServing } from '@warledger/shared/commanders/duty';
import type { Commander } from '@warledger/shared/commanders/records';
import { counted } from '@warledger/shared/figures/format';
import type { ReactNode } from 'react';
import { openOn } from '../army/Current';
import { Entries, Entry } from '../army/Entries';
import { Command } from '../kit/buttons';
import { DialogButtons } from '../kit/DialogButtons';
import { useCloseDialog } from '../kit/dialogs';
import { Panel } from '../kit/Panel';
import { act } from '../session/act';
import { useAll, useWar } from '../session/hooks';
import { whyCommanderLocked } from './commands';

export function BoonsPanel({ commander }: { commander: Commander }): ReactNode {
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
      <Entries empty="None. Boons are won by victories, and an office brings one.">
        {boonsOf(commander, war.all('rule')).map(({ boon, office, inert }) => (
          <Entry
            key={`${keyOf(boon)} ${office}`}
            name={boon.name}
            note={[office && `from the office of ${office}`, inert && `no effect: ${inert}`].filter(Boolean).join(', ')}
            actions={
              !office && (
                <Command
                  size="compact-xs"
                  aria-label={`Forget ${boon.name}`}
                  unavailable={locked}
                  onClick={() => act('commander.forget', { commander: id, boon: keyOf(boon) })}
                >
                  Forget
                </Command>
              )
            }
          >
            {!inert && boon.summary}
          </Entry>
        ))}
      </Entries>
    </Panel>
  );
}

export function openBoonChoice({ id, name }: Commander): void {
  openOn(id, { title: `A boon for ${name}`, size: 760 }, (commander) => <BoonChoice commander={commander} />);
}

function BoonChoice({ commander }: { commander: Commander }): ReactNode {
  const rules = useAll('rule');
  const close = useCloseDialog();
  const { id, name, level, boons, boonsOwed } = commander;
  const fromOffice = boonsOf(commander, rules).find(({ office }) => office);
  const offered = boonsWith(rules.filter(({ retired }) => !retired)).filter((boon) => !boons.includes(keyOf(boon)));
  const closeAfter = async (action: Promise<unknown>): Promise<void> => {
    if (await action) close?.();
  };
  return (
    <>
      <Text size="sm" mb="xs">
        At level {level}, {name} can learn {counted(boonCap(commander), 'boon')}, and has learned {boons.length}.{' '}
        {boonsOwed === 0 && 'No victory has earned this one, so the chronicle will note it as a ruling.'}
      </Text>
      <Panel flush>
        <Entries empty="Every boon is learned.">
          {offered.map((boon) => {
            const cautions = boonCautions(commander, boon);
            return (
              <Entry
                key={keyOf(boon)}
                name={boon.name}
                note={fromOffice?.boon === boon && <Badge>Held as {fromOffice.office}: it would not double</Badge>}
                actions={
                  <Command
                    size="compact-xs"
                    variant={cautions.length > 0 ? 'default' : 'filled'}
                    aria-label={`Learn ${boon.name}`}
                    onClick={() => closeAfter(act('commander.learn', { commander: id, boon: keyOf(boon) }))}
                  >
                    {cautions.length > 0 ? 'Learn anyway' : 'Learn'}
                  </Command>
                }
              >
                {boon.summary}{' '}
                <Text span inherit c="var(--warn)" fw={600}>
                  {cautions.join(' ')}
                </Text>
              </Entry>
            );
          })}
        </Entries>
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
