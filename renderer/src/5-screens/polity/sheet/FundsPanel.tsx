import { Group, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { bp } from '@warledger/shared/1-core/text/format';
import type { Fund } from '@warledger/shared/3-war/government/records';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Panel } from '../../../2-kit/Panel';
import { RuledList, RuledRow } from '../../../2-kit/RuledList';
import { useAll } from '../../../3-session/mirror/hooks';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { NumberField, TextField } from '../../../4-parts/forms/fields';
import { openOn } from '../../../4-parts/forms/open-on';
import { useForm } from '../../../4-parts/forms/use-form';

export function FundsPanel({ polity: { id, treasury } }: { polity: Polity }): ReactNode {
  const funds = useAll('fund').filter(({ polity }) => polity === id);
  const empty = treasury <= 0 && 'The treasury has nothing to set aside';
  const setAside = (purpose: string): void =>
    openOn(id, { title: 'Set BP aside', size: 460 }, (polity) => <SetAside polity={polity} purpose={purpose} />);
  const takeBack = (fund: Fund): void =>
    openOn(fund.id, { title: 'Take BP back', size: 420 }, (held) => <TakeBack fund={held} />);
  return (
    <Panel
      title="BP set aside"
      flush
      actions={
        <Command icon={IconPlus} unavailable={empty} onClick={() => setAside('')}>
          Set BP aside
        </Command>
      }
    >
      <RuledList empty="BP that are saved for a purpose cannot be spent by an Upkeep.">
        {funds.map((fund) => (
          <RuledRow
            key={fund.id}
            name={fund.purpose}
            note={bp(fund.amount)}
            actions={
              <>
                <IconCommand
                  icon={IconPlus}
                  label={`Add to ${fund.purpose}`}
                  unavailable={empty}
                  onClick={() => setAside(fund.purpose)}
                />
                <Command aria-label={`Take back from ${fund.purpose}`} onClick={() => takeBack(fund)}>
                  Take back
                </Command>
              </>
            }
          />
        ))}
      </RuledList>
    </Panel>
  );
}

function SetAside({ polity, purpose }: { polity: Polity; purpose: string }): ReactNode {
  const form = useForm({ polity: polity.id, purpose, amount: 1 });
  return (
    <ActionForm form={form} action="fund.setAside" input={(values) => values} submit="Set aside">
      <Group align="start" wrap="nowrap">
        <TextField path="purpose" label="Purpose" placeholder="A castle" flex={1} />
        <NumberField path="amount" label="BP" w={110} />
      </Group>
      <Text size="sm" c="dimmed">
        The treasury holds {bp(polity.treasury)}.
      </Text>
    </ActionForm>
  );
}

function TakeBack({ fund }: { fund: Fund }): ReactNode {
  const form = useForm({ fund: fund.id, amount: fund.amount }, { editing: true });
  return (
    <ActionForm form={form} action="fund.takeBack" input={(values) => values} submit="Take back">
      <NumberField path="amount" label="BP" description={`${bp(fund.amount)} are set aside for ${fund.purpose}`} />
    </ActionForm>
  );
}
