import { Badge, SimpleGrid, Text } from '@mantine/core';
import { IconArchive, IconArchiveOff, IconPencil, IconPlus } from '@tabler/icons-react';
import { listed } from '@warledger/shared/1-core/text/format';
import { compileRule } from '@warledger/shared/2-rules/catalogue/custom';
import type { CustomRule } from '@warledger/shared/2-rules/catalogue/custom-rule';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { Panel } from '../../2-kit/Panel';
import { act } from '../../3-session/mirror/act';
import { useAll, useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { editRule, writeRule } from './CustomRuleForm';
import classes from './rules-screen.module.css';

export function CustomRules(): ReactNode {
  return (
    <SimpleGrid cols={2} spacing="sm" style={{ alignItems: 'start' }}>
      <Shelf kind="ability" title="Your abilities">
        {say(
          'Say which number changes, by how much and when. You can then give it to any {unit}, and it shows in every sum.',
        )}
      </Shelf>
      <Shelf kind="boon" title="Your boons">
        Commanders learn these as they do the built-in ones, and they count toward the same cap.
      </Shelf>
    </SimpleGrid>
  );
}

function Shelf({ kind, title, children }: { kind: CustomRule['kind']; title: string; children: string }): ReactNode {
  const rules = useAll('rule').filter((rule) => rule.kind === kind);
  return (
    <Panel
      title={title}
      flush
      actions={
        <Command icon={IconPlus} onClick={() => writeRule(kind)}>
          New {kind}
        </Command>
      }
    >
      {rules.length === 0 && <Empty title="None yet">{children}</Empty>}
      {rules.map((rule) => (
        <Written key={rule.id} rule={rule} />
      ))}
    </Panel>
  );
}

function Written({ rule }: { rule: CustomRule }): ReactNode {
  const ruleSet = useRuleSet();
  const war = useWar();
  const { id, name, retired } = rule;
  const holders = [
    ...war.all('unit').filter(({ abilities }) => abilities.some(({ key }) => key === id)),
    ...war.all('commander').filter(({ boons }) => boons.includes(id)),
  ];
  return (
    <div className={classes.written}>
      <div>
        <b>{name}</b> {retired && <Badge>No longer offered</Badge>}
        <Text size="sm">{compileRule(ruleSet, rule).summary}</Text>
        <Text size="xs" c="dimmed" lineClamp={2}>
          {holders.length > 0
            ? `Held by ${listed(holders.map((holder) => labelOf(war, holder)))}`
            : 'Nobody has it yet'}
        </Text>
      </div>
      <IconCommand icon={IconPencil} label={`Edit ${name}`} onClick={() => editRule(rule)} />
      <IconCommand
        icon={retired ? IconArchiveOff : IconArchive}
        label={retired ? `Offer ${name} again` : `Stop offering ${name}`}
        onClick={() => act('rule.retire', { id, retired: !retired })}
      />
    </div>
  );
}
