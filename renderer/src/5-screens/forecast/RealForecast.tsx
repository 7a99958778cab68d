import { Group, Text } from '@mantine/core';
import { IconCopy, IconSwords } from '@tabler/icons-react';
import { listed } from '@warledger/shared/1-core/text/format';
import { idOf } from '@warledger/shared/1-core/values/ids';
import { attempt } from '@warledger/shared/1-core/values/result';
import { entryNames } from '@warledger/shared/2-rules/catalogue/names';
import {
  type Imagined,
  imagine,
  whyNotBeforehand,
  withAdvice,
  withBought,
  withSizes,
} from '@warledger/shared/2-rules/counsel/imagined';
import type { Purchase } from '@warledger/shared/2-rules/counsel/purchases';
import type { Order } from '@warledger/shared/2-rules/engine/state';
import { asItStands, begunAfresh } from '@warledger/shared/2-rules/forecast/as-it-stands';
import type { Scenario } from '@warledger/shared/2-rules/forecast/scenario';
import { SIDES } from '@warledger/shared/3-war/battle/naming';
import { scenarioOfPlan } from '@warledger/shared/3-war/battle/opening-orders';
import { copyOfPlan, planOf } from '@warledger/shared/3-war/battle/plan-imagined';
import { whyNotReady } from '@warledger/shared/3-war/battle/readiness';
import type { Battle, BegunBattle, PlannedBattle } from '@warledger/shared/3-war/battle/records';
import { hasBegun } from '@warledger/shared/3-war/forces/engagements';
import { type ReactNode, useMemo } from 'react';
import { navigate } from '../../1-base/routes/location';
import { Command } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { Panel } from '../../2-kit/Panel';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { useBattlefield } from '../../4-parts/battle/use-battlefield';
import { sideInks } from '../../4-parts/forecast/side-inks';
import type { SizesUse } from './Balancer';
import { Findings } from './Findings';
import { ForecastPage } from './ForecastPage';
import { imagineInstead } from './imagined/imagine-instead';
import { edgesOf, SideForces } from './SideForces';
import { ScenarioFileButtons } from './scenario-files';

/** A planned battle as it would begin today, or an open one from where it stands. */
export function RealForecast({ battle }: { battle: Battle }): ReactNode {
  return hasBegun(battle) ? <UnderWay battle={battle} /> : <Planned battle={battle} />;
}

function Planned({ battle }: { battle: PlannedBattle }): ReactNode {
  const war = useWar();
  const scenario = useMemo(() => attempt(() => scenarioOfPlan(war, battle)), [war, battle]);
  const actions = <ScenarioFileButtons scenario={scenario} />;
  const unready = whyNotReady(war, battle);
  if (!scenario.ok) {
    const empty = (
      <Empty title="It is not ready to fight" action={<ToBattle battle={battle} />}>
        {unready ?? scenario.failure.message}
      </Empty>
    );
    return <ForecastPage actions={actions} setup={<Panel>{empty}</Panel>} />;
  }

  const copy = (): Imagined => copyOfPlan(war, battle);
  const putInPlan = async (imagined: Imagined): Promise<boolean> =>
    (await act('battle.planImagined', planOf(war, imagined))) !== null;
  const purchase = (offer: Purchase, unavailable: string | null): ReactNode => {
    const unit = idOf('unit').safeParse(scenario.value.state.setup.units[offer.unit]?.ref).data;
    const { resource } = offer;
    return unit && resource ? (
      <Command
        size="compact-xs"
        hint={say('Buy it now, from its {polity}’s treasury')}
        unavailable={unavailable}
        onClick={() => act('unit.buy', { units: [unit], resource })}
      >
        Buy
      </Command>
    ) : (
      <Command
        size="compact-xs"
        unavailable={unavailable}
        hint="Try it in an imagined copy"
        onClick={() => imagineInstead(withBought(copy(), offer))}
      >
        Try
      </Command>
    );
  };
  const sizesUses: SizesUse[] = [
    { verb: 'Try these', take: (sizes) => imagineInstead(withSizes(copy(), sizes)) },
    { verb: 'Put in the plan', take: (sizes) => putInPlan(withSizes(copy(), sizes)) },
  ];
  const who = scenario.value.plan.orders?.length
    ? 'Opening orders hold for round 1, and the built-in commander plays the rest.'
    : 'The built-in commander plays both sides.';

  return (
    <ForecastPage
      actions={actions}
      setup={
        <Standing battle={battle} scenario={scenario.value} copy={copy} from="As it would begin today">
          {who} {unready && <b>It is not ready to fight. {unready}</b>}
        </Standing>
      }
    >
      <Findings
        {...scenario.value}
        counsel={{ onAdopt: (orders) => putInPlan(withAdvice(copy(), orders)), cannotAdopt: whyNotBeforehand }}
        purchase={purchase}
        sizesUses={sizesUses}
      />
    </ForecastPage>
  );
}

function UnderWay({ battle }: { battle: BegunBattle }): ReactNode {
  const { state, plan, order } = useBattlefield(battle);
  const scenario = useMemo(() => ({ name: battle.name, state, plan }), [battle.name, state, plan]);
  const onAdopt = (orders: Order[]): void => {
    order(...orders);
    navigate(`/battle/${battle.id}`);
  };
  const copy = (): Imagined => imagine(begunAfresh(scenario));
  return (
    <ForecastPage
      actions={<ScenarioFileButtons scenario={{ ok: true, value: scenario }} />}
      setup={
        <Standing battle={battle} scenario={scenario} copy={copy} from={`From round ${state.progress.round}`}>
          This round is played as you have ordered it, and the rest by the built-in commander.
        </Standing>
      }
    >
      <Findings state={state} plan={plan} counsel={{ onAdopt }} />
    </ForecastPage>
  );
}

function ToBattle({ battle }: { battle: Battle }): ReactNode {
  return (
    <Command icon={IconSwords} onClick={() => navigate(`/battle/${battle.id}`)}>
      Go to the battle
    </Command>
  );
}

interface StandingProps {
  battle: Battle;
  scenario: Scenario;
  copy: () => Imagined;
  /** The moment that the forecast starts from. */
  from: string;
  /** Who gives the orders. */
  children: ReactNode;
}

/** Where the battle stands, and who is on the field. */
function Standing({ battle, scenario, copy, from, children }: StandingProps): ReactNode {
  const { setup, orders } = useMemo(() => asItStands(scenario), [scenario]);
  const inks = sideInks(useWar(), scenario.state.setup);
  const units = setup.units.map((unit, key) => ({ ...unit, ...orders[key], key }));
  return (
    <>
      <Panel>
        <Text size="sm" mb={8}>
          {from}
          {setup.conditions.length > 0 && `, in ${listed(entryNames(setup.conditions))}`}. {children}
        </Text>
        <Group gap="xs">
          <ToBattle battle={battle} />
          <Command icon={IconCopy} onClick={() => imagineInstead(copy())}>
            Imagine it otherwise
          </Command>
        </Group>
      </Panel>
      {SIDES.map((side) => (
        <Panel
          key={side}
          title={setup.sides[side].name}
          flush
          band={inks[side]}
          actions={
            <Text size="xs" c="dimmed" maw={170} ta="right">
              {edgesOf(setup.sides[side])}
            </Text>
          }
        >
          <SideForces
            side={setup.sides[side].name}
            units={units.filter((unit) => unit.side === side)}
            custom={setup.custom}
          />
        </Panel>
      ))}
    </>
  );
}
