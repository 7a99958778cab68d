import { Group, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { attempt } from '@warledger/shared/1-core/values/result';
import { orderFaults } from '@warledger/shared/2-rules/engine/legality';
import type { Scenario } from '@warledger/shared/2-rules/forecast/scenario';
import { scenarioOfPlan } from '@warledger/shared/3-war/battle/opening-orders';
import type { PlannedBattle } from '@warledger/shared/3-war/battle/records';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { Panel } from '../../../2-kit/Panel';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { LiveOdds } from '../../../4-parts/forecast/LiveOdds';
import classes from '../battle.module.css';

/** Setting a forecast up is work for every unit, so it waits until the GM pauses. */
const PAUSE_MS = 200;

export function PlanOdds({ battle }: { battle: PlannedBattle }): ReactNode {
  const war = useWar();
  const latest = useMemo(() => ({ war, battle }), [war, battle]);
  const [paused] = useDebouncedValue(latest, PAUSE_MS);
  const scenario = useMemo(() => attempt(() => scenarioOfPlan(paused.war, paused.battle)), [paused]);
  const illegal = useMemo(() => scenario.ok && illegalOrder(scenario.value), [scenario]);
  return (
    <Panel>
      <Group justify="space-between">
        <h2 className={`caption ${classes.flat}`}>Odds</h2>
        {scenario.ok && <Link to={`/forecast/${battle.id}`}>Full forecast</Link>}
      </Group>
      {scenario.ok ? (
        <LiveOdds {...scenario.value} outdated={paused !== latest} />
      ) : (
        <Text size="sm" c="dimmed" mt={4}>
          {paused.battle.sides.some(({ members }) => members.length === 0)
            ? say('They appear once each side has {a unit}')
            : scenario.failure.message}
          .
        </Text>
      )}
      {illegal && (
        <Text size="xs" className={classes.fault} role="status">
          An opening order cannot be carried out. {illegal}
        </Text>
      )}
    </Panel>
  );
}

function illegalOrder({ state, plan }: Scenario): string | undefined {
  const orders = plan.orders?.filter(({ overruled }) => !overruled) ?? [];
  return orders.length > 0 ? orderFaults(state, orders)[0]?.message : undefined;
}
