import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconArrowsExchange, IconSwords, IconTrash } from '@tabler/icons-react';
import { SIDES } from '@warledger/shared/battle/naming';
import { planCautions } from '@warledger/shared/battle/readiness';
import type { PlannedBattle } from '@warledger/shared/battle/records';
import { stateOf } from '@warledger/shared/battle/state';
import type { InputOf } from '@warledger/shared/campaign/actions';
import { nameField } from '@warledger/shared/campaign/fields';
import { attempt } from '@warledger/shared/campaign/result';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Link } from 'wouter';
import { MOD } from '../../app/shortcuts';
import { LiveOdds } from '../../forecast/LiveOdds';
import { Command } from '../../kit/buttons';
import { Page } from '../../kit/Page';
import { Panel } from '../../kit/Panel';
import { VictoryPoints } from '../../scenes/VictoryPoints';
import { act } from '../../session/act';
import { usePreview, useWar } from '../../session/hooks';
import classes from '../battle.module.css';
import { ConditionFields } from '../ConditionFields';
import { discard } from '../discard';
import { forgetDrafts } from '../drafts';
import { key } from '../key';
import { BACK } from '../links';
import { SettledInput } from '../SettledInput';
import { SidePlan } from './SidePlan';

export function PlanPage({ battle }: { battle: PlannedBattle }): ReactNode {
  const war = useWar();
  const { id } = battle;
  const state = useMemo(() => attempt(() => stateOf(war, battle)), [war, battle]);
  const beginning = usePreview('battle.begin', { battle: id, trials: 0 }, { overrule: true });
  const edit = (fields: Omit<InputOf<'battle.edit'>, 'battle'>): Promise<unknown> =>
    act('battle.edit', { battle: id, ...fields });
  const places = war.all('place');
  const cautions = planCautions(war, battle);
  const begin = (): unknown => act('battle.begin', { battle: id });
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
          <Command
            variant="filled"
            icon={IconSwords}
            unavailable={!beginning.ok && beginning.failure.message}
            hint={`${MOD} Enter`}
            onClick={begin}
          >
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
                schema={nameField}
                value={battle.name}
                onSettle={(name) => edit({ name })}
              />
              <NativeSelect
                label="Place"
                w={240}
                data={[
                  { value: '', label: 'No named place' },
                  ...places.map((place) => ({ value: place.id, label: place.name })),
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
        <Panel>
          <Group justify="space-between">
            <h2 className={`caption ${classes.flat}`}>Odds</h2>
            {state.ok && <Link to={`/forecast/${id}`}>Full forecast</Link>}
          </Group>
          {state.ok ? (
            <LiveOdds state={state.value} plan={{ auto: 'all' }} />
          ) : (
            <Text size="sm" c="dimmed" mt={4}>
              {battle.sides.some(({ members }) => members.length === 0)
                ? 'They appear once each side has a unit'
                : state.failure.message}
              .
            </Text>
          )}
        </Panel>
      </div>
      {cautions.length > 0 && (
        <div className={classes.banner} role="status">
          <span>{cautions.join(' ')} You can overrule this as the battle begins.</span>
        </div>
      )}
      <div className={classes.halves}>
        {SIDES.map((side) => (
          <SidePlan key={side} battle={battle} side={side} />
        ))}
      </div>
      <VictoryPoints battle={id} />
    </Page>
  );
}
