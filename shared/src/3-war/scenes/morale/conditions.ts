/** From best to worst. Crazed stands in for panicked, so it is not a step of its own. */
export const STEPS = ['heartened', 'normal', 'shaken', 'frightened', 'panicked'] as const;
export type Step = (typeof STEPS)[number];

export const CONDITIONS = [...STEPS, 'crazed'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const FEARS = ['shaken', 'frightened', 'panicked'] as const;

export const CONDITION_SUMMARIES: Record<Condition, string> = {
  heartened: '+1 on morale checks, until the fighting ends.',
  normal: 'Steady.',
  shaken: '−2 on attacks, saves and checks. Steadies 10 minutes after the fighting.',
  frightened: 'Shaken, and runs if it can. Recovers a step every 10 minutes once it is away or the fighting is over.',
  panicked: 'Drops everything and runs, or cowers. Makes no more checks, and recovers as the frightened do.',
  crazed: 'Has snapped, and acts as the Crazed table says. Becomes panicked an hour after the fighting.',
};

export function isWorse(one: Condition, other: Condition): boolean {
  return CONDITIONS.indexOf(one) > CONDITIONS.indexOf(other);
}

export function stepOf(condition: Condition): Step {
  return condition === 'crazed' ? 'panicked' : condition;
}

/** So many steps worse (or better, if negative), stopping at the ends. */
export function worsened(condition: Condition, steps: number): Step {
  return STEPS[Math.max(0, STEPS.indexOf(stepOf(condition)) + steps)] ?? 'panicked';
}
