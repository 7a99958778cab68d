import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRecord, useWar } from '../../3-session/mirror/hooks';

/** A scene's day, and its battle if it has one. */
export function Belonging({ scene }: { scene: Scene }): ReactNode {
  const { calendar } = useWar().settings;
  const battle = useRecord(scene.battle);
  return (
    <>
      {dateOf(calendar, scene.day)}
      {(battle || scene.report) && ' · '}
      {battle && <Link to={`/battle/${battle.id}`}>{battle.name}</Link>}
      {scene.report && <Link to={`/history/report/${scene.report}`}>its battle’s report</Link>}
    </>
  );
}
