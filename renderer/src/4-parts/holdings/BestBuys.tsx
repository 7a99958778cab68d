import { Badge, Group, NativeSelect, Progress, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconScale } from '@tabler/icons-react';
import { bp, percent, plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { changesInWords } from '@warledger/shared/3-war/government/gauges';
import { plotSchema } from '@warledger/shared/3-war/government/land/plot';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import { ATTRIBUTES } from '@warledger/shared/3-war/polity/records';
import { settlementsOf } from '@warledger/shared/3-war/realm/buildings';
import type { GoalId, Market, RankedBuy } from '@warledger/shared/6-app/advice/best-buys';
import { bestBuys, GOALS, TURNS_CHARGED } from '@warledger/shared/6-app/advice/best-buys';
import type { Offer } from '@warledger/shared/6-app/advice/offers';
import type { ReactNode } from 'react';
import { useMemo, useState } from 'react';
import { create } from 'zustand';
import type { DataColumn } from '../../2-kit/DataTable';
import { DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { useWar } from '../../3-session/mirror/hooks';
import { recordOptions } from '../forms/options';
import classes from './holdings.module.css';
import { openLandWork } from './land/LandForm';
import { openOrder } from './OrderForm';
import { openOnSheet } from './open-governed';
import { openWorks } from './towns/WorksDialog';
import { useMarket } from './use-market';

const useGoal = create<{ goal: GoalId }>(() => ({ goal: 'checks' }));

export function openBestBuys(polity: Id<'polity'>): void {
  openOnSheet(polity, { title: 'Best buys', size: 920 }, () => (
    <Stack gap="xs" h="min(460px, 100vh - 180px)">
      <BestBuys polity={polity} />
    </Stack>
  ));
}

/** Fills a column. */
export function BestBuys({ polity }: { polity: Id<'polity'> }): ReactNode {
  const war = useWar();
  const { goal } = useGoal();
  const [where, setWhere] = useState('');
  const places = recordOptions(settlementsOf(war, polity));
  const place = places.find(({ value }) => value === where)?.value;
  const { market, done } = useMarket(polity);
  const buys = useMemo(() => market && bestBuys(market, goal, place), [market, goal, place]);
  return (
    <>
      <Group gap="xs" align="end" wrap="nowrap">
        <NativeSelect
          label="Goal"
          w={190}
          flex="none"
          data={Object.entries(GOALS).map(([value, { name }]) => ({ value, label: name }))}
          value={goal}
          onChange={({ currentTarget }) => useGoal.setState({ goal: currentTarget.value as GoalId })}
        />
        <NativeSelect
          label="Where"
          w={170}
          flex="none"
          data={[{ value: '', label: 'Anywhere' }, ...places]}
          value={place ?? ''}
          onChange={({ currentTarget }) => setWhere(currentTarget.value)}
        />
        <Text size="xs" c="dimmed">
          What is allowed and affordable comes first, and then the most gain for each BP. Added Consumption is charged
          for {TURNS_CHARGED} turns.
        </Text>
      </Group>
      <Panel flush fill>
        {market && buys ? (
          <DataTable
            label="Best buys"
            rows={buys}
            columns={columnsFor(polity, market)}
            rowKey={({ offer }) => offer.key}
            empty={
              <Empty icon={IconScale} title="Nothing helps">
                No one building, improvement or edict gains anything toward this goal.
              </Empty>
            }
          />
        ) : (
          <Progress m="auto" w={240} value={100 * done} transitionDuration={0} aria-label="Weighing every purchase" />
        )}
      </Panel>
    </>
  );
}

function columnsFor(polity: Id<'polity'>, { before }: Market): DataColumn<RankedBuy>[] {
  return [
    {
      key: 'what',
      title: 'What',
      width: '18%',
      cell: ({ offer }) => (
        <UnstyledButton
          className={classes.choice}
          c="var(--accent)"
          title={offer.name}
          onClick={() => openOffer(polity, offer)}
        >
          {offer.name}
        </UnstyledButton>
      ),
    },
    { key: 'where', title: 'Where', width: '11%', cell: ({ offer }) => <Name>{offer.where}</Name> },
    {
      key: 'price',
      title: 'BP',
      width: 48,
      align: 'right',
      sortBy: ({ price }) => price,
      cell: ({ price }) => plain(price),
    },
    {
      key: 'gain',
      title: 'Gain',
      width: 58,
      align: 'right',
      sortBy: ({ gain }) => gain,
      cell: ({ gain }) => `+${Number(gain.toFixed(2))}`,
    },
    ...ATTRIBUTES.map(
      (each): DataColumn<RankedBuy> => ({
        key: each,
        title: ATTRIBUTE_NAMES[each],
        width: 76,
        align: 'right',
        cell: ({ after }) => {
          const change = after.chances[each] - before.chances[each];
          const ink = change > 0 ? 'var(--gain)' : 'var(--loss)';
          return (
            <span style={{ color: change === 0 ? 'var(--ink-soft)' : ink }}>
              {change !== 0 && (change > 0 ? '↑ ' : '↓ ')}
              {percent(after.chances[each])}
            </span>
          );
        },
      }),
    ),
    {
      key: 'does',
      title: 'Does',
      cell: ({ after, short, cautions }) => {
        const obstacles = [...(short > 0 ? [`${bp(short)} short.`] : []), ...cautions].join(' ');
        const changes = changesInWords(before, after).join(', ');
        return (
          <span title={`${obstacles} ${changes}`.trim()}>
            {obstacles && (
              <Badge color="orange" mr={6}>
                {cautions.length > 0 ? 'Needs a ruling' : 'Too dear'}
              </Badge>
            )}
            {changes}
          </span>
        );
      },
    },
  ];
}

function openOffer(polity: Id<'polity'>, offer: Offer): void {
  const { name, where, action, input } = offer;
  if (action === 'place.build') openWorks(polity, input);
  else if (action === 'land.improve')
    openLandWork(polity, { work: input.improvement, hexes: input.hexes, plot: plotSchema.parse(input.plot) });
  else if (action === 'government.setEdicts') openOrder(name, { polity, action, input, verb: 'Issue the edict' });
  else openOrder(`${name} at ${where}`, { polity, action, input, verb: 'Do it', funded: true });
}
