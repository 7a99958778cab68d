import { isSameSource, type Term } from '../../1-core/figures/figure';
import { unpackTerms } from '../../1-core/figures/packed-terms';
import { counted, listed, plain, signed } from '../../1-core/text/format';
import { PHASE_NAMES } from '../../2-rules/engine/clock';
import type { PhaseLog } from '../../2-rules/engine/log';
import type { SideIndex } from '../../2-rules/engine/state';
import { PCS_LOST, PCS_WON } from '../../2-rules/entries/conditions';
import type { Report } from '../../3-war/battle/report';
import { ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { sceneSummary } from '../../3-war/scenes/summary';
import { type Block, numeric, paragraph, section, table } from './printout';
import { playersTelling, playersWords } from './scene-secrets';
import type { Witness } from './witness';

/** The player characters' modifier, from a phase on. */
interface Spell extends Pick<PhaseLog, 'round' | 'phase'> {
  amount: number;
}

export function sceneBlocks(war: War, report: Report, logs: readonly PhaseLog[], witness: Witness): Block[] {
  // They are read from the scenes themselves, since a story is often written after the battle.
  const scenes = war.all('scene').filter((scene) => scene.report === report.id);
  const isGm = witness.audience === 'gm';
  const told = scenes
    .map((scene) =>
      isGm ? { title: scene.title, lines: sceneSummary(war, scene) } : playersTelling(war, scene, report),
    )
    .flatMap(({ title, lines }) => section(title, [{ type: 'list', items: lines }], 3));
  const tally = report.scenes?.tally;
  if (!tally) return section('Scenes', told);
  const { points, side, winAt, loseAt, amount } = tally;
  const terms = `${plain(winAt)} or more win +4${loseAt === null ? '' : `, and ${plain(loseAt)} or fewer cost −4`}`;
  const effect = effectInWords(war, witness.names.sides[side], amount, spellsOf(report, logs, side));
  return section('Scenes and victory points', [
    paragraph(`The player characters earned ${counted(points.value, 'victory point')}, where ${terms}. ${effect}`),
    table(
      ['Deed', numeric('Points', 12)],
      points.terms.map(({ label, amount: worth, cancelled }) => [
        { text: isGm ? label : playersWords(war, label, scenes, report), note: cancelled },
        cancelled ? '–' : signed(worth),
      ]),
      ['Victory points', plain(points.value)],
    ),
    ...told,
  ]);
}

/** The tally can change during a battle and after it, so what counted is read from the attacks themselves. */
function spellsOf({ forces }: Report, logs: readonly PhaseLog[], side: SideIndex): Spell[] {
  const spells: Spell[] = [];
  for (const { round, phase, events } of logs) {
    const sums = events.flatMap((event) =>
      event.kind === 'attack' ? [forces[event.unit]?.side === side ? event.bonus : event.ac] : [],
    );
    // A unit that is exempt has the term too, cancelled.
    const amount = unpackTerms(sums.flat()).find(isFromScenes)?.amount ?? 0;
    if (sums.length > 0 && amount !== spells.at(-1)?.amount) spells.push({ round, phase, amount });
  }
  return spells;
}

function isFromScenes({ source }: Term): boolean {
  return [PCS_WON, PCS_LOST].some((condition) => isSameSource(source, { kind: 'condition', key: condition.id }));
}

function effectInWords(war: War, side: string, earned: number, [first, ...later]: Spell[]): string {
  const modifier = (amount: number): string =>
    amount === 0 ? 'no modifier' : `${signed(amount)} OM and ${ruleSetOf(war).words.ac}`;
  if (first?.amount === earned && later.length === 0) return `That gave ${side} ${modifier(earned)}.`;
  const worth = `In the end that was worth ${modifier(earned)} to ${side}`;
  if (!first) return `${worth}, but no blow was struck.`;
  if (later.length === 0) return `${worth}, which fought the whole battle with ${modifier(first.amount)}.`;
  const changes = later.map(
    ({ amount, round, phase }) => `${modifier(amount)} from round ${round}’s ${PHASE_NAMES[phase]} phase`,
  );
  return `${worth}, which began the battle with ${modifier(first.amount)}, and had ${listed(changes)}.`;
}
