import { Group, NativeSelect, Stack } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconArrowsExchange, IconSwords, IconTrash } from '@tabler/icons-react';
import { SIDES, UNNAMED } from '@warledger/shared/battle/naming';
import { fieldCautions, whyNotReady } from '@warledger/shared/battle/readiness';
import type { PlannedBattle } from '@warledger/shared/battle/records';
import type { InputOf } from '@warledger/shared/campaign/actions';
import { toldApart } from '@warledger/shared/figures/names';
import { type ReactNode, useEffect } from 'react';
import { MOD } from '../../app/shortcuts';
import { Command } from '../../kit/buttons';
import { Page } from '../../kit/Page';
import { Panel } from '../../kit/Panel';
import { VictoryPoints } from '../../scenes/VictoryPoints';
import { act } from '../../session/act';
import { useWar } from '../../session/hooks';
import classes from '../battle.module.css';
import { ConditionFields } from '../ConditionFields';
import { discard } from '../discard';
import { forgetDrafts } from '../drafts';
import { key } from '../key';
import { BACK } from '../links';
import { SettledInput, stopsAtUnsettled } from '../SettledInput';
import { optionalName } from './optional-name';
import { PlanOdds } from './PlanOdds';
import { SidePlan } from './SidePlan';

export function PlanPage({ battle }: { battle: PlannedBattle }): ReactNode {
  const war = useWar();
  const { id } = battle;
  const edit = (fields: Omit<InputOf<'battle.edit'>, 'battle'>): Promise<unknown> =>
    act('battle.edit', { battle: id, ...fields });
  const places = war.all('place');
  const cautions = fieldCautions(war, battle);
  const placeLabels = toldApart(places, ({ polity }) => polity && war.get(polity).name);
  const unready = whyNotReady(war, battle);
  const begin = (): unknown => stopsAtUnsettled() || act('battle.begin', { battle: id });
  useHotkeys([key('mod+Enter', begin)], []);
  // After undoing a beginning, orders that were drafted for it may name other units.
  useEffect(() => forgetDrafts(id), [id]);

  return (
    <Page
      title={battle.name}
      subtitle="Planned"
      back={BACK}
      actions={
        <>
          <Command icon={IconTrash} onClick={() => discard(battle)}>
            Discard
          </Command>
          <Command
            icon={IconArrowsExchange}
            hint="The attackers defend, and the defenders attack"
            onClick={() => act('battle.swapSides', { battle: id })}
          >
            Swap sides
          </Command>
          <Command variant="filled" icon={IconSwords} unavailable={unready} hint={`${MOD} Enter`} onClick={begin}>
            Begin the battle
          </Command>
        </>
      }
    >
      <div className={classes.withAside}>
        <Panel>
          <Stack gap={8}>
            <Group gap={8} align="flex-start" wrap="nowrap">
              <SettledInput
                label="Name of the battle"
                flex={1}
                schema={optionalName}
                value={battle.name}
                onSettle={(name) => edit({ name: name || UNNAMED })}
              />
              <NativeSelect
                label="Place"
                w="40%"
                data={[
                  { value: '', label: 'No named place' },
                  ...places.map(({ id: value, name }, place) => ({ value, label: placeLabels[place] ?? name })),
                ]}
                value={battle.place ?? ''}
                onChange={({ currentTarget }) =>
                  edit({ place: places.find((place) => place.id === currentTarget.value)?.id ?? null })
                }
              />
            </Group>
            <ConditionFields scope="field" value={battle.conditions} onChange={(conditions) => edit({ conditions })} />
          </Stack>
        </Panel>
        <PlanOdds battle={battle} />
      </div>
      {cautions.length > 0 && (
        <div className={classes.banner} role="status">
          <span>{cautions.join(' ')} You can overrule this as the battle begins.</span>
        </div>
      )}
      <div className={classes.sides}>
        {SIDES.map((side) => (
          <SidePlan key={side} battle={battle} side={side} />
        ))}
      </div>
      <VictoryPoints battle={id} />
    </Page>
  );
}
