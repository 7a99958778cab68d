/** From best to worst. Crazed stands in for panicked, so it is not a step of its own. */
export const MORALE_STEPS = ['heartened', 'normal', 'shaken', 'frightened', 'panicked'] as const;
export type MoraleStep = (typeof MORALE_STEPS)[number];

export const MORALE_CONDITIONS = [...MORALE_STEPS, 'crazed'] as const;
export type MoraleCondition = (typeof MORALE_CONDITIONS)[number];

export const FEARS = ['shaken', 'frightened', 'panicked'] as const;

export const CONDITION_SUMMARIES: Record<MoraleCondition, string> = {
  heartened: '+1 on morale checks, until the fighting ends.',
  normal: 'Steady.',
  shaken: '−2 on attacks, saves and checks. Steadies 10 minutes after the fighting.',
  frightened: 'Shaken, and runs if it can. Recovers a step every 10 minutes once it is away or the fighting is over.',
  panicked: 'Drops everything and runs, or cowers. Makes no more checks, and recovers as the frightened do.',
  crazed: 'Has snapped, and acts as the Crazed table says. Becomes panicked an hour after the fighting.',
};

export function isWorse(one: MoraleCondition, other: MoraleCondition): boolean {
  return MORALE_CONDITIONS.indexOf(one) > MORALE_CONDITIONS.indexOf(other);
}

export function stepOf(condition: MoraleCondition): MoraleStep {
  return condition === 'crazed' ? 'panicked' : condition;
}

/** So many steps worse (or better, if negative), stopping at the ends. */
export function worsened(condition: MoraleCondition, steps: number): MoraleStep {
  return MORALE_STEPS[Math.max(0, MORALE_STEPS.indexOf(stepOf(condition)) + steps)] ?? 'panicked';
}
