import { z } from 'zod';
import { subjectsOf, unitToChange } from '../army/selection';
import { action } from '../campaign/action';
import { defined } from '../campaign/defined';
import type { Draft } from '../campaign/draft';
import { type Id, idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import type { War } from '../campaign/war';
import { keyOf } from '../catalogue/entry';
import { changesBetween } from '../chronicle/changes';
import { requireInWar } from '../polity/standing';
import { boonNamed, schoolingCautions } from './boons';
import { aboutCommander, commanderToChange, isFormer, leaveUnit, servingCommander, unitLedBy } from './duty';
import { leaveService } from './fall';
import { appoint } from './offices';
import { type Commander, commanderSchema, type Leader, leaderSchema } from './records';

const { shape } = leaderSchema;
const commanderField = idOf('commander');

export const leaderInputSchema = leaderSchema.extend({
  proficiencies: shape.proficiencies.default([]),
  boons: shape.boons.default([]),
  office: shape.office.default(null),
  unlucky: shape.unlucky.default(false),
  pc: shape.pc.default(false),
});

export const createCommander = action(
  leaderInputSchema.extend({ polity: idOf('polity').nullable(), unit: idOf('unit').nullable().default(null) }),
  (war, { polity, unit, ...leader }) => {
    const cautions: string[] = [];
    const id = enlist(war, leader, polity, cautions);
    if (unit) assign(war, id, unit, cautions);
    war.caution(cautions, [id, polity, unit]);
    return { label: `Commission ${leader.name}`, value: id };
  },
);

export const editCommander = action(
  commanderSchema.omit({ id: true, status: true, captivity: true }).partial().extend({ commander: commanderField }),
  (war, { commander: id, office, ...changed }) => {
    const before = commanderToChange(war, id);
    const after = schooled(war, { ...before, ...defined(changed) });
    const moved = after.polity !== before.polity;
    if (after.polity && after.polity === before.captivity?.captor) refuse('Release this captive first', 'polity');
    const known = schoolingCautions(war, before).length;
    war.caution(schoolingCautions(war, after).slice(known), aboutCommander(before));

    war.put(after);
    if (moved) {
      leaveUnit(war, id);
      appoint(war, id, null);
    }
    // An office of the old polity does not follow a commander to the new one.
    if (office !== undefined && office !== before.office)
      appoint(war, office ? servingCommander(war, id).id : id, office);
    const about = [id, before.polity, after.polity];
    if (after.name !== before.name) war.chronicle('commanders', `${before.name} is renamed ${after.name}.`, about);
    const changes = changesBetween(described(war, before), described(war, after));
    if (changes.length > 0) war.chronicle('ruling', `${after.name} is edited: ${changes.join('; ')}.`, about);
    return `Edit ${after.name}`;
  },
);

export const assignCommander = action(
  z.object({ commander: commanderField, unit: idOf('unit').nullable() }),
  (war, { commander: id, unit }) => {
    const commander = commanderToChange(war, id);
    if (unit) {
      const cautions: string[] = [];
      assign(war, id, unit, cautions);
      war.caution(cautions, [...aboutCommander(commander), unit]);
      return `Give ${commander.name} command of ${war.get(unit).name}`;
    }
    const led = unitLedBy(war, id) ?? refuse(`${commander.name} leads no unit`, 'unit');
    leaveUnit(war, id);
    war.chronicle('commanders', `${commander.name} gives up command of ${led.name}.`, [id, ...subjectsOf([led])]);
    return `Relieve ${commander.name} of command`;
  },
);

export const retireCommander = action(
  z.object({ commander: commanderField, dead: z.boolean().default(false) }),
  (war, { commander: id, dead }) => {
    const commander = commanderToChange(war, id);
    if (isFormer(commander)) refuse(`${commander.name} is already ${commander.status}`);
    leaveService(war, id, dead ? 'dead' : 'retired');
    war.chronicle('commanders', `${commander.name} ${dead ? 'dies' : 'retires'}.`, aboutCommander(commander));
    return dead ? `Record the death of ${commander.name}` : `Retire ${commander.name}`;
  },
);

export const recallCommander = action(z.object({ commander: commanderField }), (war, { commander: id }) => {
  const commander = war.get(id);
  if (!isFormer(commander)) refuse(`${commander.name} has not left the war`);
  requireInWar(war, commander.polity);
  war.patch(id, { status: 'serving' });
  const from = commander.status === 'dead' ? 'the dead' : 'retirement';
  war.chronicle('commanders', `${commander.name} returns from ${from}.`, aboutCommander(commander));
  return `Recall ${commander.name}`;
});

/** Adds to `cautions`, for the caller to put to the GM with its own. */
export function enlist(war: Draft, given: Leader, polity: Id<'polity'> | null, cautions: string[]): Id<'commander'> {
  const leader = schooled(war, given);
  cautions.push(...schoolingCautions(war, leader));
  const fresh = { status: 'serving', office: null, captivity: null, timesRansomed: 0, boonsOwed: 0 } as const;
  const { id } = war.add('commander', { ...leader, ...fresh, polity });
  const service = polity ? `enters the service of ${war.get(polity).name}` : 'joins the war';
  war.chronicle('commanders', `${leader.name} ${service}.`, [id, polity]);
  appoint(war, id, leader.office);
  return id;
}

/** One commander leads one unit, so this frees both the commander's last unit and the unit's last commander. */
export function assign(war: Draft, id: Id<'commander'>, unitId: Id<'unit'>, cautions: string[]): void {
  const commander = servingCommander(war, id);
  const unit = unitToChange(war, unitId);
  if (unit.commander === id) return;
  if (unit.polity !== commander.polity)
    cautions.push(`${commander.name} and ${unit.name} do not serve the same polity.`);
  leaveUnit(war, id);
  war.patch(unitId, { commander: id });
  const succession = unit.commander ? ` from ${war.get(unit.commander).name}` : '';
  const about = [...aboutCommander(commander), ...subjectsOf([unit]), unit.commander];
  war.chronicle('commanders', `${commander.name} takes command of ${unit.name}${succession}.`, about);
}

/** Each boon under its proper key, and nothing listed twice. */
function schooled<L extends Leader>(war: War, leader: L): L {
  const boons = [...new Set(leader.boons.map((name) => keyOf(boonNamed(war, name))))];
  return { ...leader, boons, proficiencies: [...new Set(leader.proficiencies)] };
}

function described(war: War, commander: Commander): Record<string, string | number> {
  return {
    polity: commander.polity ? war.get(commander.polity).name : 'none',
    level: commander.level,
    Leadership: commander.leadership,
    proficiencies: commander.proficiencies.join(', ') || 'none',
    boons: commander.boons.map((key) => boonNamed(war, key).name).join(', ') || 'none',
    'boons owed': commander.boonsOwed,
    ransoms: commander.timesRansomed,
    reputation: commander.unlucky ? 'unlucky' : 'sound',
    'played by': commander.pc ? 'a player' : 'the GM',
  };
}
