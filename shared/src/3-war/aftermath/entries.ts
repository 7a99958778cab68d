import type { Fate } from '../../2-rules/engine/outcome';
import type { AftermathStep } from '../battle/fates';
import { LASTING_STEPS } from '../battle/fates';
import type { Report } from '../battle/report';
import { verdictOf } from '../battle/verdict';
import type { Draft } from '../campaign/draft';
import type { AftermathLine } from './checklist';

const UNEVENTFUL: readonly Fate[] = ['victorious', 'held', 'withdrawn'];
const MEMORABLE: readonly AftermathStep[] = [...LASTING_STEPS, 'polityLoss'];

/** One entry for the battle, and one for each unit that it changed for good. The report keeps the rest. */
export function chronicleBattle(war: Draft, report: Report, lines: readonly AftermathLine[]): void {
  const polities = report.sides.flatMap((side) => side.polities.map(({ id }) => id));
  war.chronicle('battle', `${report.name}. ${verdictOf(report, report.sides)}.`, [report.id, ...polities]);
  report.forces.forEach(({ unit, name, polity, commander, fate }, force) => {
    const isMemorable = ({ step, ticked, ruling }: AftermathLine): boolean =>
      ruling ||
      step === 'commander' ||
      (step === 'fate' ? !UNEVENTFUL.includes(fate) : ticked === true && MEMORABLE.includes(step));
    const told = lines.filter((line) => line.force === force && isMemorable(line)).map(({ text }) => text);
    if (told.length === 0) return;
    war.chronicle('battle', `${name}, after ${report.name}. ${told.join(' ')}`, [
      report.id,
      unit,
      polity,
      commander?.id,
    ]);
  });
}
