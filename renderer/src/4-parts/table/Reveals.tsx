import { Button, Group, SegmentedControl, Text } from '@mantine/core';
import { toldApart } from '@warledger/shared/1-core/text/names';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { REVEALS, type Reveal } from '@warledger/shared/3-war/forces/unit-records';
import { isOpenTo } from '@warledger/shared/5-papers/reports/secrets';
import type { ReactNode } from 'react';
import { DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Panel } from '../../2-kit/Panel';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { PolityTag } from '../tags/PolityTag';

interface Sighting<Key> {
  key: Key;
  name: string;
  polity: Id<'polity'> | null;
  revealed: Reveal;
}

interface Props<Key> {
  title: string;
  units: Sighting<Key>[];
  reveal: (keys: Key[], revealed: Reveal) => unknown;
}

const NAMES: Record<Reveal, string> = { unknown: 'Unknown', seen: 'Seen', scouted: 'Scouted' };
const CHOICES = REVEALS.map((value) => ({ value, label: NAMES[value] }));

/** Sets what the players know of each unit that is not their own. */
export function Reveals<Key extends string | number>({ title, units, reveal }: Props<Key>): ReactNode {
  const war = useWar();
  const labels = toldApart(units, ({ polity }) => polity && war.get(polity).name);
  const others = units
    .map((unit, place) => ({ ...unit, name: labels[place] ?? unit.name }))
    .filter(({ polity }) => !isOpenTo(war, 'players', polity));
  const everyone = others.map(({ key }) => key);
  return (
    <>
      <Text size="sm" c="dimmed" mb="xs">
        An <b>unknown</b> {say('{unit} is left out. A')} <b>seen</b> one shows its name, size and fate. A <b>scouted</b>{' '}
        {say('one shows its figures and rolls too. The players’ own {polities} keep no secrets.')}
      </Text>
      <Panel
        title={title}
        flush
        actions={
          others.length > 1 && (
            <Group gap={4}>
              {REVEALS.map((each) => (
                <Button key={each} variant="default" onClick={() => reveal(everyone, each)}>
                  All {each}
                </Button>
              ))}
            </Group>
          )
        }
      >
        <DataTable
          label={title}
          rows={others}
          rowKey={({ key }) => `${key}`}
          rowHeight={38}
          maxHeight={340}
          empty={<Empty title="There is nothing to hide">{say('Every {unit} here is the players’ own.')}</Empty>}
          columns={[
            {
              key: 'unit',
              title: say('{Unit}'),
              sortBy: ({ name }) => name,
              cell: ({ name, polity }) => <PolityTag id={polity}>{name}</PolityTag>,
            },
            {
              key: 'revealed',
              title: 'To the players',
              width: 240,
              cell: ({ key, name, revealed }) => (
                <SegmentedControl
                  fullWidth
                  aria-label={name}
                  data={CHOICES}
                  value={revealed}
                  onChange={(chosen) => reveal([key], chosen)}
                />
              ),
            },
          ]}
        />
      </Panel>
    </>
  );
}
