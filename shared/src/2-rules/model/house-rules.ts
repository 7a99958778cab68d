import { z } from 'zod';

export const houseRulesSchema = z.object({
  moraleDice: z.enum(['2d10', 'd20']),
  routChecks: z.enum(['full', 'half', 'off']),
  fumble: z.enum(['full', 'capped', 'off']),
  resourceUpkeep: z.enum(['flat', 'scaled']),
  partingAttack: z.boolean(),
});

export type HouseRules = z.infer<typeof houseRulesSchema>;
