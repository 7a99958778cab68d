import { Group } from '@mantine/core';
import { IconHammer, IconPlayerTrackNext, IconTarget } from '@tabler/icons-react';
import { counted, plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { cellsOf } from '@warledger/shared/3-war/rule-tables/table';
import { spanOf } from '@warledger/shared/3-war/scenes/clock';
import { toughnessOf } from '@warledger/shared/3-war/scenes/field/pieces';
import {
  attackBonus,
  engineTargetName,
  shotCautions,
  targetAc,
  whyTargetIsGone,
} from '@warledger/shared/3-war/scenes/siege/aim';
import { asManned, handsOf } from '@warledger/shared/3-war/scenes/siege/crew';
import { ENGINE_KINDS, engineTypeName } from '@warledger/shared/3-war/scenes/siege/engine-types';
import type { EngineTarget, SiegeEngine } from '@warledger/shared/3-war/scenes/siege/records';
import { ENGINES } from '@warledger/shared/3-war/scenes/siege/tables';
import { roundsToShot } from '@warledger/shared/3-war/scenes/siege/task';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { Cautions } from '../../../2-kit/Cautions';
import { HpBar } from '../../../2-kit/HpBar';
import { type MoreCommand, MoreMenu } from '../../../2-kit/MoreMenu';
import { showNotice } from '../../../2-kit/notices';
import { act } from '../../../3-session/mirror/act';
import { useRecord, useWar } from '../../../3-session/mirror/hooks';
import shared from '../../../4-parts/scenes/scenes.module.css';
import { AttackOdds } from '../AttackOdds';
import { openHarm } from '../HarmDialog';
import classes from '../scenes-screen.module.css';
import { openBuilders, openHaul, openSend } from './chore-dialogs';
import { openEngine } from './EngineDialog';
import { EngineTrack } from './EngineTrack';
import { openTarget, SIGHT_NAMES } from './TargetDialog';

function menuFor(engine: SiegeEngine, inPlay: boolean): MoreCommand[] {
  const { id, wrecked, work, setUp, chore, holding, target, damage } = engine;
  const free = inPlay && !work && !chore && !wrecked;
  return [
    !wrecked && ['Edit the engine and its crew…', () => openEngine(engine)],
    free && target && [holding ? 'Carry on' : 'Hold', () => act('siege.hold', { engine: id, holding: !holding })],
    free &&
      (setUp
        ? ['Take down', () => act('siege.takeDown', { engine: id })]
        : ['Set up', () => act('siege.setUp', { engine: id })]),
    free && ['Haul…', () => openHaul(engine)],
    inPlay && !wrecked && ['Damage…', () => openHarm(engine)],
    !wrecked && (!!work || damage > 0) && [work ? 'Builders…' : 'Repair…', () => openBuilders(engine)],
    work?.job === 'repairing' && ['Stop the repair', () => act('siege.stopRepair', { engine: id })],
    !wrecked && ['Send elsewhere…', () => openSend(engine)],
    ['Remove', () => act('siege.remove', { engine: id })],
  ];
}

async function workWeek(engine: Id<'siegeEngine'>): Promise<void> {
  const done = await act('siege.workWeek', { engine });
  if (done) showNotice(done.value);
}

/** `scene` is null in the siege yard, where an engine takes no orders. */
export function EngineCard({ engine, scene }: { engine: SiegeEngine; scene: Id<'scene'> | null }): ReactNode {
  const war = useWar();
  const owner = useRecord(engine.unit);
  const { id, name, type, side, target, work, wrecked, masterwork } = engine;
  const { maxHp } = toughnessOf(war, engine);
  const rounds = roundsToShot(war, engine);
  const tower = ENGINE_KINDS[type].family === 'tower';
  const facts = [
    name !== engineTypeName(type) && engineTypeName(type),
    masterwork && 'masterwork',
    cellsOf(war, ENGINES, type).damage,
    `crew of ${handsOf(asManned(war, engine).crew).length}`,
    side === 'enemies' && 'enemy',
    owner?.name,
  ];
  return (
    <article className={classes.card} data-side={side} aria-label={name}>
      <Group gap={8} wrap="nowrap">
        <h3 style={{ flex: 1 }}>{name}</h3>

        <MoreMenu name={name} entries={menuFor(engine, scene !== null)} />
      </Group>
      <Group gap="2px 8px" justify="space-between">
        <div className={shared.quiet}>{facts.filter(Boolean).join(' · ')}</div>
        <HpBar hp={maxHp - engine.damage} max={maxHp} width={110} />
      </Group>
      {(scene || work) && <EngineTrack engine={engine} />}
      {scene && target && !whyTargetIsGone(war, engine, target) && <Aim engine={engine} target={target} />}
      <Group gap={8} mt="auto">
        {work && (
          <Command icon={IconHammer} hint="Otherwise it is rolled when the week closes" onClick={() => workWeek(id)}>
            Roll this week’s work
          </Command>
        )}
        {!scene && !work && <Command onClick={() => openSend(engine)}>Send to a scene</Command>}
        {scene && !work && !wrecked && (
          <>
            <Command icon={IconTarget} onClick={() => openTarget(engine, scene)}>
              Target
            </Command>
            <Command
              icon={IconPlayerTrackNext}
              unavailable={rounds === null && 'It must be set up, crewed and given a target, and not be holding'}
              hint={`${spanOf(rounds ?? 0)}, if every check is passed`}
              onClick={() => act('scene.runToShot', { scene, round: war.get(scene).round, engine: id })}
            >
              {tower ? 'Run until it arrives' : 'Run until its next shot'}
            </Command>
          </>
        )}
      </Group>
    </article>
  );
}

function Aim({ engine, target }: { engine: SiegeEngine; target: EngineTarget }): ReactNode {
  const war = useWar();
  const { family } = ENGINE_KINDS[engine.type];
  const facts = [
    family !== 'ram' && `${plain(target.range)} ft`,
    family === 'thrower' && SIGHT_NAMES[target.sight].toLowerCase(),
    family === 'thrower' && target.payload,
    engine.holding && 'told to hold',
    engine.shots > 0 &&
      `${counted(engine.hits, 'hit')} in ${counted(engine.shots, family === 'ram' ? 'blow' : 'shot')}`,
  ];
  return (
    <div>
      <div>
        <b>{engineTargetName(war, engine, target)}</b>{' '}
        <span className={shared.quiet}>{facts.filter(Boolean).join(' · ')}</span>
      </div>
      {engine.locked && <div>It has the range: every shot hits.</div>}
      {!engine.locked && family !== 'tower' && (
        <AttackOdds attack={attackBonus(war, engine, target)} ac={targetAc(war, engine, target)} />
      )}
      {family === 'tower' && (
        <div className={shared.quiet}>Nine to a floor: total cover below, improved cover on the two above.</div>
      )}
      {family === 'ram' && <div className={shared.quiet}>Swinging it provokes attacks of opportunity.</div>}
      <Cautions cautions={shotCautions(war, engine, target)} />
    </div>
  );
}
