import { Group, Text } from '@mantine/core';
import { IconChartHistogram, IconEraser, IconSwords } from '@tabler/icons-react';
import { attempt } from '@warledger/shared/1-core/values/result';
import {
  emptyField,
  scenarioOf,
  whyNotBeforehand,
  withAdvice,
  withBought,
  withSizes,
} from '@warledger/shared/2-rules/counsel/imagined';
import { originOf, planOf, tiedTo } from '@warledger/shared/3-war/battle/plan-imagined';
import { plannedBattle } from '@warledger/shared/3-war/battle/state';
import { type ReactNode, useMemo } from 'react';
import { navigate } from '../../../1-base/routes/location';
import { Command } from '../../../2-kit/buttons';
import { confirm } from '../../../2-kit/confirm';
import { Empty } from '../../../2-kit/Empty';
import { Panel } from '../../../2-kit/Panel';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { useSession } from '../../../3-session/mirror/session';
import { say } from '../../../3-session/mirror/words';
import type { SizesUse } from '../Balancer';
import { Findings } from '../Findings';
import { ForecastPage } from '../ForecastPage';
import { ScenarioFileButtons } from '../scenario-files';
import { ImaginedSetup } from './ImaginedSetup';
import { BEYOND_UNDO } from './imagine-instead';
import { changeImagined, useImagined } from './store';

const RESIZE: SizesUse = {
  verb: 'Use these',
  async take(sizes): Promise<boolean> {
    changeImagined((imagined) => withSizes(imagined, sizes));
    return true;
  },
};

export function ImaginedForecast(): ReactNode {
  const war = useWar();
  const imagined = useImagined();
  const scenario = useMemo(() => attempt(() => scenarioOf(imagined)), [imagined]);
  const lacking = imagined.sides.some(({ units }) => units.length === 0);
  const origin = originOf(war, imagined);

  const clear = async (): Promise<void> => {
    if (await confirm({ title: 'Clear the field?', body: BEYOND_UNDO, verb: 'Clear it' })) {
      changeImagined(() => emptyField(war.settings.houseRules, war.settings.ruleSet));
    }
  };
  const makeReal = async (): Promise<void> => {
    const planned = await act('battle.planImagined', planOf(war, imagined));
    if (!planned) return;
    const { war: after } = useSession.getState();
    changeImagined((latest) => tiedTo(after, latest, plannedBattle(after, planned.value)));
    navigate(`/battle/${planned.value}`);
  };

  return (
    <ForecastPage
      actions={<ScenarioFileButtons scenario={scenario} />}
      setup={
        <ImaginedSetup imagined={imagined}>
          <Group gap="xs">
            <Command icon={IconSwords} unavailable={!scenario.ok && scenario.failure.message} onClick={makeReal}>
              Plan it as a battle
            </Command>
            <Command icon={IconEraser} onClick={clear}>
              Clear the field
            </Command>
          </Group>
          {origin && (
            <Text size="xs" c="dimmed">
              Planning it changes the plan of {origin.name}.
            </Text>
          )}
        </ImaginedSetup>
      }
    >
      {scenario.ok ? (
        <Findings
          {...scenario.value}
          counsel={{
            onAdopt: (orders) => changeImagined((latest) => withAdvice(latest, orders)),
            cannotAdopt: whyNotBeforehand,
          }}
          purchase={(purchase, unavailable) => (
            <Command
              size="compact-xs"
              unavailable={unavailable}
              onClick={() => changeImagined((latest) => withBought(latest, purchase))}
            >
              Add
            </Command>
          )}
          sizesUses={[RESIZE]}
        />
      ) : (
        <Panel flush>
          <Empty
            icon={IconChartHistogram}
            title={lacking ? say('Put {a unit} on each side') : 'This battle cannot be fought'}
          >
            {lacking
              ? say('Borrow {units} from the campaign or invent them, and the odds appear as you go.')
              : scenario.failure.message}
          </Empty>
        </Panel>
      )}
    </ForecastPage>
  );
}
