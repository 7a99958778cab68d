import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import { PHASE_NAMES } from '@warledger/shared/2-rules/engine/clock';
import type { PowerUse, Progress } from '@warledger/shared/2-rules/engine/state';
import type { BattleOverview, PowerChoice, UnitView } from '@warledger/shared/2-rules/engine/view';

/** Every way to declare a power in what is left of the round: for each phase, choice and friend. */
export function usesOf(power: PowerChoice, unit: UnitView, view: BattleOverview, now: Progress['phase']): PowerUse[] {
  const ahead = [...(now === 'tactics' || now === 'ambush' ? ['tactics'] : []), view.fighting, 'melee'];
  const phases = power.phases.filter((phase) => ahead.includes(phase));
  const friends = power.onAlly
    ? view.units.filter(
        ({ side, status, index }) => side === unit.side && status === 'standing' && index !== unit.index,
      )
    : [];
  return phases.flatMap((phase) =>
    (power.choices.length > 0 ? power.choices : [undefined]).flatMap((choice) =>
      [undefined, ...friends.map(({ index }) => index)].map((ally) => ({ key: power.id, choice, ally, phase })),
    ),
  );
}

/** The part of a use that tells it from the power's other uses. */
export function wordUse({ choice, ally, phase }: PowerUse, { units }: BattleOverview): string {
  const parts = [
    choice && entryName(choice),
    ally !== undefined && `for ${units[ally]?.name}`,
    phase && `in the ${PHASE_NAMES[phase]} phase`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function wordPower(use: PowerUse, view: BattleOverview): string {
  return `${entryName(use.key)} ${wordUse(use, view)}`.trim();
}

export function isSameUse(one: PowerUse, other: PowerUse): boolean {
  return (
    one.key === other.key &&
    one.choice === other.choice &&
    one.ally === other.ally &&
    (one.phase ?? other.phase) === other.phase
  );
}
