import { z } from 'zod';
import { defined } from '../../1-core/values/defined';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { entryName, entryNames } from '../../2-rules/catalogue/names';
import type { Leader } from '../../2-rules/model/leader';
import { checkLeader, leaderSchema } from '../../2-rules/rule-sets/schemas';
import { action } from '../campaign/action';
import { changesBetween } from '../campaign/changes';
import type { Draft } from '../campaign/draft';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { type Commander, commanderSchema } from '../forces/commander-records';
import { aboutCommander, commanderToChange, isFormer, leaveUnit, servingCommander, unitLedBy } from '../forces/duty';
import { labelOf } from '../forces/labels';
import { subjectsOf, unitToChange } from '../forces/selection';
import { requireInWar } from '../polity/standing';
import { boonOf, schoolingCautions } from './boons';
import { leaveService } from './fall';
import { appoint, successionCautions } from './offices';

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
    if (unit) {
      cautions.push(...unseatingCautions(war, id, unit));
      assign(war, id, unit, cautions);
    }
    war.caution(cautions, [id, polity, unit]);
    return { label: `Commission ${leader.name}`, value: id };
  },
);

export const editCommander = action(
  commanderSchema.omit({ id: true, status: true, captivity: true }).partial().extend({ commander: commanderField }),
  (war, { commander: id, office, polity, ...changed }) => {
    const before = commanderToChange(war, id);
    // A commander given whole has no bonus tactic or chosen boon but those that are named.
    const { bonusTactics: _tactics, officeBoon: _boon, ...bare } = before;
    const kept = leaderSchema.safeParse({ ...changed, office }).success ? bare : before;
    const edited = war.put(schooled(war, { ...kept, ...defined(changed) }));
    const cautions = schoolingCautions(war, edited).slice(schoolingCautions(war, before).length);
    if (polity !== undefined && polity !== before.polity) changeSides(war, before, polity, cautions);
    // An office of the old polity does not follow a commander to the new one.
    if (office !== undefined && office !== before.office) {
      cautions.push(...successionCautions(war, id, office));
      appoint(war, office ? servingCommander(war, id).id : id, office);
    }
    war.caution(cautions, aboutCommander(before));

    const after = war.get(id);
    const about = [id, before.polity, after.polity];
    if (after.name !== before.name) war.chronicle('commanders', `${before.name} is renamed ${after.name}.`, about);
    const changes = changesBetween(described(war, before), described(war, after));
    if (changes.length > 0) war.chronicle('ruling', `${after.name} is edited: ${changes.join('; ')}.`, about);
    return `Edit ${labelOf(war, after)}`;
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
      return `Give ${labelOf(war, commander)} command of ${labelOf(war, war.get(unit))}`;
    }
    relieve(war, commander);
    return `Relieve ${labelOf(war, commander)} of command`;
  },
);

export const retireCommander = action(
  z.object({ commander: commanderField, dead: z.boolean().default(false) }),
  (war, { commander: id, dead }) => {
    const commander = commanderToChange(war, id);
    if (isFormer(commander)) refuse(`${labelOf(war, commander)} is already ${commander.status}`);
    leaveService(war, id, dead ? 'dead' : 'retired');
    const about = [...aboutCommander(commander), commander.captivity?.captor];
    war.chronicle('commanders', `${commander.name} ${dead ? 'dies' : 'retires'}.`, about, 'fate');
    return dead ? `Record the death of ${labelOf(war, commander)}` : `Retire ${labelOf(war, commander)}`;
  },
);

export const recallCommander = action(z.object({ commander: commanderField }), (war, { commander: id }) => {
  const commander = war.get(id);
  if (!isFormer(commander)) refuse(`${labelOf(war, commander)} has not left the war`);
  requireInWar(war, commander.polity);
  war.patch(id, { status: 'serving' });
  const from = commander.status === 'dead' ? 'the dead' : 'retirement';
  war.chronicle('commanders', `${commander.name} returns from ${from}.`, aboutCommander(commander));
  return `Recall ${labelOf(war, commander)}`;
});

/** Adds to `cautions`, for the caller to put to the GM with its own. */
export function enlist(war: Draft, given: Leader, polity: Id<'polity'> | null, cautions: string[]): Id<'commander'> {
  requireInWar(war, polity, 'polity');
  const leader = schooled(war, given);
  cautions.push(...schoolingCautions(war, leader));
  const fresh = { status: 'serving', office: null, captivity: null, timesRansomed: 0, boonsOwed: 0 } as const;
  const { id } = war.add('commander', { ...leader, ...fresh, polity });
  const service = polity ? `enters the service of ${war.get(polity).name}` : 'joins the war';
  war.chronicle('commanders', `${leader.name} ${service}.`, [id, polity], 'routine');
  cautions.push(...successionCautions(war, id, leader.office));
  appoint(war, id, leader.office);
  return id;
}

/** One commander leads one unit, so this frees both the commander's last unit and the unit's last commander. */
export function assign(war: Draft, id: Id<'commander'>, unitId: Id<'unit'>, cautions: string[]): void {
  const commander = servingCommander(war, id);
  const unit = unitToChange(war, unitId);
  if (unit.commander === id) return;
  if (unit.polity !== commander.polity)
    cautions.push(
      inWordsOf(war, `${labelOf(war, commander)} and ${labelOf(war, unit)} do not serve the same {polity}.`),
    );
  leaveUnit(war, id);
  war.put(defined({ ...war.get(unitId), commander: id, leaderless: undefined }));
  const succession = unit.commander ? ` from ${war.get(unit.commander).name}` : '';
  const about = [...aboutCommander(commander), ...subjectsOf([unit]), unit.commander];
  war.chronicle('commanders', `${commander.name} takes command of ${unit.name}${succession}.`, about);
}

/** For a command given in passing, where the GM may not have seen whom it displaces. */
export function unseatingCautions(war: War, id: Id<'commander'>, unitId: Id<'unit'>): string[] {
  const [commander, unit, led] = [war.get(id), war.get(unitId), unitLedBy(war, id)];
  return [
    unit.commander && `${labelOf(war, war.get(unit.commander))} would lose the command of ${labelOf(war, unit)}.`,
    led && `${labelOf(war, commander)} would leave ${labelOf(war, led)} without a commander.`,
  ].filter((caution) => typeof caution === 'string');
}

/** A commander's office belongs to the old polity, and so does the unit, unless it has gone ahead. */
function changeSides(war: Draft, before: Commander, polity: Id<'polity'> | null, cautions: string[]): void {
  const { id, name, office, captivity } = before;
  requireInWar(war, polity, 'polity');
  if (polity && polity === captivity?.captor) refuse('Release this captive first', 'polity');
  const led = unitLedBy(war, id);
  if (led && led.polity !== polity) {
    cautions.push(
      `${labelOf(war, led)} does not change sides with ${labelOf(war, { id, name })}, and would be left without a commander.`,
    );
    relieve(war, before);
  }
  if (office)
    cautions.push(
      inWordsOf(
        war,
        `${labelOf(war, { id, name })} would give up the office of ${entryName(office)}, which stays with the old {polity}.`,
      ),
    );
  appoint(war, id, null);
  war.patch(id, { polity });
}

function relieve(war: Draft, { id, name }: Commander): void {
  const led = unitLedBy(war, id) ?? refuse(inWordsOf(war, `${labelOf(war, { id, name })} leads no {unit}`), 'unit');
  leaveUnit(war, id);
  war.chronicle('commanders', `${name} gives up command of ${led.name}.`, [id, ...subjectsOf([led])]);
}

/** With only boons that are in the rules, and nothing listed twice that cannot be learned twice. */
function schooled<L extends Leader>(war: War, leader: L): L {
  checkLeader(ruleSetOf(war), leader);
  const boons = leader.boons.filter((key, place) => boonOf(war, key).repeats || leader.boons.indexOf(key) === place);
  return { ...leader, boons, proficiencies: [...new Set(leader.proficiencies)] };
}

function described(war: War, commander: Commander): Record<string, string | number> {
  const { words, leaders } = ruleSetOf(war);
  return {
    [words.polity]: commander.polity ? war.get(commander.polity).name : 'none',
    ...Object.fromEntries(
      leaders.fields.map(({ key, label }) => [key === 'level' ? key : label, String(commander[key])]),
    ),
    proficiencies: entryNames(commander.proficiencies).join(', ') || 'none',
    boons: commander.boons.map((key) => boonOf(war, key).name).join(', ') || 'none',
    tactics: entryNames(commander.bonusTactics ?? []).join(', ') || 'none',
    'boons owed': commander.boonsOwed,
    ransoms: commander.timesRansomed,
    reputation: commander.unlucky ? 'unlucky' : 'sound',
    'played by': commander.pc ? 'a player' : 'the GM',
  };
}
