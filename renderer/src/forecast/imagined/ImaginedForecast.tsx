import { IconChartHistogram, IconEraser, IconSwords } from '@tabler/icons-react';
import { planFromScenario } from '@warledger/shared/battle/from-scenario';
import { attempt } from '@warledger/shared/campaign/result';
import { atSize, type Proposal } from '@warledger/shared/counsel/balance';
import { emptyField, scenarioOf, withUnits } from '@warledger/shared/counsel/imagined';
import { bought, type Purchase } from '@warledger/shared/counsel/purchases';
import type { Order } from '@warledger/shared/engine/state';
import type { Scenario } from '@warledger/shared/forecast/read-scenario';
import type { ReactNode } from 'react';
import { navigate } from '../../app/location';
import { Command, IconCommand } from '../../kit/buttons';
import { confirm } from '../../kit/confirm';
import { Empty } from '../../kit/Empty';
import { Panel } from '../../kit/Panel';
import { act } from '../../session/act';
import { useWar } from '../../session/hooks';
import { Findings } from '../Findings';
import { ForecastPage } from '../ForecastPage';
import { ScenarioFileButtons } from '../scenario-files';
import { ImaginedSetup } from './ImaginedSetup';
import { setImagined, useImagined } from './store';

export function ImaginedForecast(): ReactNode {
  const { houseRules } = useWar().settings;
  const imagined = useImagined();
  const scenario = attempt(() => scenarioOf(imagined));
  const lacking = imagined.sides.some(({ units }) => units.length === 0);

  const change = (each: Parameters<typeof withUnits>[1]): void => setImagined(withUnits(imagined, each));
  const adopt = (orders: Order[]): void =>
    change((unit, place) => {
      const { unit: _place, ...order } = orders.find((each) => each.unit === place) ?? {};
      return { ...unit, ...order };
    });
  const buy = (purchase: Purchase): void =>
    change((unit, place) => (place === purchase.unit ? bought(unit, purchase.resource) : unit));
  const resize = (sizes: Proposal['sizes']): void =>
    change((unit, place) => atSize(unit, sizes.find((each) => each.unit === place)?.size ?? unit.size));
  const clear = async (): Promise<void> => {
    const body =
      'An imagined battle is no part of the campaign, so Undo will not bring it back. Save it as a scenario to keep it.';
    if (await confirm({ title: 'Clear the field?', body, verb: 'Clear it' })) setImagined(emptyField(houseRules));
  };

  return (
    <ForecastPage
      setup={<ImaginedSetup imagined={imagined} />}
      actions={
        <>
          <ScenarioFileButtons scenario={scenario} />
          <IconCommand
            icon={IconSwords}
            label="Plan it as a battle, with throwaway units"
            unavailable={!scenario.ok && scenario.failure.message}
            onClick={() => scenario.ok && planAtTheTable(scenario.value)}
          />
          <IconCommand icon={IconEraser} label="Clear the field" onClick={clear} />
        </>
      }
    >
      {scenario.ok ? (
        <Findings
          {...scenario.value}
          counsel={{ onAdopt: adopt, cannotAdopt: unlessImaginable }}
          purchase={(purchase) => (
            <Command size="compact-xs" onClick={() => buy(purchase)}>
              Add
            </Command>
          )}
          balance={{ verb: 'Use these', onTake: resize }}
        />
      ) : (
        <Panel flush>
          <Empty icon={IconChartHistogram} title={lacking ? 'Put a unit on each side' : 'This battle cannot be fought'}>
            {lacking
              ? 'Borrow units from the campaign or invent them, and the odds appear as you go.'
              : scenario.failure.message}
          </Empty>
        </Panel>
      )}
    </ForecastPage>
  );
}

async function planAtTheTable(scenario: Scenario): Promise<void> {
  const planned = await act('battle.plan', planFromScenario(scenario));
  if (planned) navigate(`/battle/${planned.value}`);
}

function unlessImaginable(orders: Order[]): string | null {
  return orders.some(({ target, powers }) => target !== undefined || powers)
    ? 'Targets and powers are ordered in a real battle'
    : null;
}
