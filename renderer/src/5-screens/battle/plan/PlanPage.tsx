import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconArrowsExchange, IconBolt, IconSwords, IconTrash } from '@tabler/icons-react';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import { playersStakeIn } from '@warledger/shared/3-war/auto-resolve/players';
import { SIDES, UNNAMED_BATTLE } from '@warledger/shared/3-war/battle/naming';
import { fieldCautions, whyNotReady } from '@warledger/shared/3-war/battle/readiness';
import type { PlannedBattle } from '@warledger/shared/3-war/battle/records';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import { type ReactNode, useEffect } from 'react';
import { Command } from '../../../2-kit/buttons';
import { key } from '../../../2-kit/hotkeys';
import { MOD } from '../../../2-kit/keys';
import { Page } from '../../../2-kit/Page';
import { Panel } from '../../../2-kit/Panel';
import { SettledInput, stopsAtUnsettled } from '../../../2-kit/SettledInput';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { ConditionFields } from '../../../4-parts/battle/ConditionFields';
import { forgetDrafts } from '../../../4-parts/battle/drafts';
import { recordOptions } from '../../../4-parts/forms/options';
import { VictoryPoints } from '../../../4-parts/scenes/VictoryPoints';
import { RESOLVE_HINT, resolveBattle, turnToReport } from '../../../4-parts/sieges/auto-resolve';
import { BACK } from '../back-link';
import classes from '../battle.module.css';
import { discard } from '../discard';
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
                onSettle={(name) => edit({ name: name || UNNAMED_BATTLE })}
              />
              <NativeSelect
                label="Place"
                w="40%"
                data={[
                  { value: '', label: battle.hex ? `Hex ${hexName(battle.hex)}` : 'No named place' },
                  ...recordOptions(places, ({ polity }) => polity && war.get(polity).name),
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
      {!unready && !playersStakeIn(war, battle) && (
        <Group gap="xs" justify="end">
          <Text size="sm" c="dimmed">
            No player is in this battle, so you need not play it out.
          </Text>
          <Command
            icon={IconBolt}
            hint={RESOLVE_HINT}
            onClick={() => stopsAtUnsettled() || resolveBattle(id).then(turnToReport)}
          >
            Auto-resolve
          </Command>
        </Group>
      )}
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
