import { Group, Text } from '@mantine/core';
import { IconCopy, IconSwords } from '@tabler/icons-react';
import { hasBegun } from '@warledger/shared/battle/battle-of';
import type { Battle, BegunBattle } from '@warledger/shared/battle/records';
import { stateOf } from '@warledger/shared/battle/state';
import type { Id } from '@warledger/shared/campaign/ids';
import { attempt, type Result } from '@warledger/shared/campaign/result';
import { type Proposal, resized } from '@warledger/shared/counsel/balance';
import { type Purchase, withPurchase } from '@warledger/shared/counsel/purchases';
import { beginBattle } from '@warledger/shared/engine/begin';
import type { BattleState, Order, Setup, SideIndex } from '@warledger/shared/engine/state';
import { listed } from '@warledger/shared/figures/format';
import type { Scenario } from '@warledger/shared/forecast/read-scenario';
import { type ReactNode, useMemo } from 'react';
import { navigate } from '../app/location';
import { useField } from '../battle/play/use-field';
import { Command } from '../kit/buttons';
import { Empty } from '../kit/Empty';
import { Panel } from '../kit/Panel';
import { act } from '../session/act';
import { useWar } from '../session/hooks';
import { Findings } from './Findings';
import { edgesOf, Force } from './Force';
import { ForecastPage } from './ForecastPage';
import { imagineScenario, ScenarioFileButtons } from './scenario-files';
import { sideInks } from './side-inks';

/** A planned battle as it would begin today, or an open one from where it stands. */
export function RealForecast({ battle }: { battle: Battle }): ReactNode {
  return hasBegun(battle) ? <UnderWay battle={battle} /> : <Planned battle={battle} />;
}

function Planned({ battle }: { battle: Battle }): ReactNode {
  const war = useWar();
  const scenario = useMemo(
    () => attempt((): Scenario => ({ name: battle.name, state: stateOf(war, battle), plan: { auto: 'all' } })),
    [war, battle],
  );
  return <Forecasting battle={battle} scenario={scenario} />;
}

function UnderWay({ battle }: { battle: BegunBattle }): ReactNode {
  const { state, plan, order } = useField(battle);
  const onAdopt = (orders: Order[]): void => {
    order(...orders);
    navigate(`/battle/${battle.id}`);
  };
  return (
    <Forecasting battle={battle} scenario={{ ok: true, value: { name: battle.name, state, plan } }} onAdopt={onAdopt} />
  );
}

interface Props {
  battle: Battle;
  scenario: Result<Scenario>;
  onAdopt?: (orders: Order[]) => void;
}

function Forecasting({ battle, scenario, onAdopt }: Props): ReactNode {
  const toBattle = (
    <Command icon={IconSwords} onClick={() => navigate(`/battle/${battle.id}`)}>
      Go to the battle
    </Command>
  );
  const actions = <ScenarioFileButtons scenario={scenario} />;
  if (!scenario.ok) {
    return (
      <ForecastPage
        actions={actions}
        setup={
          <Panel>
            <Empty title="It is not ready to fight" action={toBattle}>
              {scenario.failure.message}
            </Empty>
          </Panel>
        }
      >
        {null}
      </ForecastPage>
    );
  }

  const { state, plan } = scenario.value;
  const tryOut = (setup: Setup): void =>
    imagineScenario({ name: battle.name, state: beginBattle(setup), plan: { auto: 'all' } });
  const purchase = (offer: Purchase): ReactNode => {
    const unit = state.setup.units[offer.unit]?.ref as Id<'unit'> | undefined;
    const { resource } = offer;
    return unit && resource ? (
      <Command
        size="compact-xs"
        hint="Buy it now, from its polity’s treasury"
        onClick={() => act('unit.buy', { units: [unit], resource })}
      >
        Buy
      </Command>
    ) : (
      <Command
        size="compact-xs"
        hint="Try it in an imagined copy"
        onClick={() => tryOut(withPurchase(state.setup, offer))}
      >
        Try
      </Command>
    );
  };
  const onTake = (sizes: Proposal['sizes']): void => tryOut(resized(state.setup, sizes));

  return (
    <ForecastPage
      actions={actions}
      setup={
        <>
          <Panel>
            <Text size="sm" mb={8}>
              {hasBegun(battle) ? `From round ${state.progress.round}` : 'As it would begin today'}
              {state.setup.conditions.length > 0 && `, in ${listed(state.setup.conditions)}`}.{' '}
              {hasBegun(battle)
                ? 'This round is played as you have ordered it, and the rest by the built-in commander.'
                : 'The built-in commander plays both sides.'}
            </Text>
            <Group gap="xs">
              {toBattle}
              <Command icon={IconCopy} onClick={() => tryOut(asItStands(state))}>
                Imagine it otherwise
              </Command>
            </Group>
          </Panel>
          <Forces state={state} side={0} />
          <Forces state={state} side={1} />
        </>
      }
    >
      <Findings
        state={state}
        plan={plan}
        begun={hasBegun(battle)}
        counsel={{ onAdopt }}
        purchase={purchase}
        balance={{ verb: 'Try these', onTake }}
      />
    </ForecastPage>
  );
}

/** Those who are still on the field, with the hp that they have left. */
function asItStands({ setup, progress }: BattleState): Setup {
  const units = setup.units.flatMap(({ spawnOf: _maker, ...unit }, place) => {
    const { status, hp, reserve } = progress.units[place] ?? {};
    return status ? [] : [{ ...unit, hp, reserve }];
  });
  return { ...setup, units };
}

function Forces({ state, side }: { state: BattleState; side: SideIndex }): ReactNode {
  const setup = asItStands(state);
  const own = setup.sides[side];
  return (
    <Panel
      title={own.name}
      flush
      band={sideInks(useWar(), state.setup)[side]}
      actions={
        <Text size="xs" c="dimmed" maw={170} ta="right">
          {edgesOf(own)}
        </Text>
      }
    >
      {setup.units.map((unit, place) => unit.side === side && <Force key={place} unit={unit} custom={setup.custom} />)}
    </Panel>
  );
}
