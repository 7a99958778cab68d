import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { conclude } from '../aftermath/conclude';
import { begin } from '../battle/begin';
import { playStretch } from '../battle/play';
import type { Report } from '../battle/report';
import { verdictOf } from '../battle/verdict';
import { carryOut } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { hasBegun } from '../forces/engagements';
import { namesOrCount } from '../forces/selection';
import { meetingActions } from '../meetings/actions';
import { type Party, standoffAt } from '../meetings/standoff';
import type { Spot } from '../realm/records';
import { unitsAt } from '../realm/whereabouts';
import { playersStake, playersStakeIn } from './players';

export interface Fought {
  report: Id<'report'>;
  name: string;
  /** The verdict, the losses and what became of the place. */
  news: string;
}

const LOSSES = { destroyed: 'Destroyed', routed: 'Routed', surrendered: 'Surrendered' };

/** From wherever a battle stands to its report, by the built-in commander and the aftermath's own choices. */
export function autoResolve(war: Draft, id: Id<'battle'>): Fought {
  const battle = war.get(id);
  const stake = playersStakeIn(war, battle);
  if (stake) refuse(`${stake} Play it out with them.`);
  const begun = hasBegun(battle) ? battle : begin(war, battle, {});
  const ended = begun.status === 'ended' ? begun : playStretch(war, begun, { orders: [], span: 'end', auto: true });
  const report = war.get(conclude(war, ended, []).report);
  const news = [`${report.name}. ${verdictOf(report, report.sides)}.`, ...costOf(report)].join(' ');
  return { report: report.id, name: report.name, news };
}

/** The battle that is already planned at a meeting, or else the one that it proposes. */
export function fightAt(war: Draft, spot: Spot, between?: [Party['lead'], Party['lead']]): Fought {
  const { battle } = standoffAt(war, spot);
  return autoResolve(war, battle?.id ?? carryOut(war, meetingActions['meeting.battle'], { spot, between }));
}

/**
 * Fights a meeting's battles, if the GM has chosen that. It leaves alone a spot at which the players have anything,
 * and a battle that the GM has drawn up or that would draw a caution. Two sides fight once, even if they draw.
 */
export function fightUnattended(war: Draft, spot: Spot): void {
  if (!war.settings.autoResolves) return;
  const { battle, clashes } = standoffAt(war, spot);
  if (battle || playersStake(war, unitsAt(war, spot), spot)) return;
  for (const { leads } of clashes) {
    const fought = war.unattended((trial) => fightAt(trial, spot, leads));
    if (!fought.ok) continue;
    // The battle's own entry has told the verdict.
    const report = war.get(fought.value.report);
    war.chronicle('plan', [`${report.name} was fought by itself.`, ...costOf(report)].join(' '), [report.id]);
  }
}

/** The losses and what became of the place, in sentences. */
function costOf(report: Report): string[] {
  const losses = Object.entries(LOSSES).flatMap(([fate, heading]) => {
    const forces = report.forces.filter((force) => force.fate === fate);
    return forces.length > 0 ? `${heading}: ${namesOrCount(forces)}.` : [];
  });
  const place = report.placeFate?.map(({ text }) => text) ?? [];
  return [...losses, ...place];
}
