import type { z } from 'zod';
import { bpField } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import { leaderSchema } from '../../2-rules/rule-sets/schemas';
import { ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { type Commander, commanderSchema as recordSchema } from '../../3-war/forces/commander-records';
import { object } from '../../5-papers/json/fields';
import { readLeader } from '../../5-papers/scenarios/read-unit';
import { scenarioCommanderSchema } from '../../5-papers/scenarios/scenario-schema';
import { writeLeader } from '../../5-papers/scenarios/write-unit';
import { name } from './fields';
import { nameInSetting } from './polities';
import type { SettingSetup } from './setup';

/** A unit's commander serves the unit's polity, unless `polity` names another. */
export const commanderField = object({
  ...scenarioCommanderSchema.shape,
  polity: name.nullish(),
  boonsOwed: recordSchema.shape.boonsOwed.default(0),
  timesRansomed: recordSchema.shape.timesRansomed.default(0),
  captive: object({ captor: name.nullish(), ransom: bpField.default(0) }).optional(),
});

export function commission(
  setup: SettingSetup,
  given: z.output<typeof commanderField>,
  at: string,
  unit?: Id<'unit'>,
): void {
  const { polity: served, boonsOwed, timesRansomed, captive, ...rest } = given;
  const { war } = setup;
  const usual = unit && served === undefined ? war.get(unit).polity : null;
  const polity = served ? setup.id('polity', served, `${at}.polity`) : usual;
  const commander = setup.act(
    'commander.create',
    { ...readLeader(ruleSetOf(war), rest, war.all('rule'), at), polity, unit },
    at,
  );
  if (boonsOwed + timesRansomed > 0) setup.arrange(at, (draft) => draft.patch(commander, { boonsOwed, timesRansomed }));
  if (!captive) return;
  const captor = captive.captor ? setup.id('polity', captive.captor, `${at}.captive.captor`) : null;
  setup.act('commander.capture', { commander, captor, ransom: captive.ransom }, `${at}.captive`);
}

export function writeCommander(war: War, commander: Commander): z.input<typeof commanderField> {
  const { captivity } = commander;
  return {
    ...writeLeader(ruleSetOf(war), leaderSchema.parse(commander), war.all('rule')),
    polity: nameInSetting(war, commander.polity),
    boonsOwed: commander.boonsOwed || undefined,
    timesRansomed: commander.timesRansomed || undefined,
    captive: captivity ? { captor: nameInSetting(war, captivity.captor), ransom: captivity.ransom } : undefined,
  };
}
