import type { z } from 'zod';
import { hexName } from '../../1-core/hexes/hex';
import { listed } from '../../1-core/text/format';
import { bpField, whole } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { MAX_RULINGS, unitRulingSchema } from '../../2-rules/troops/unit-rulings';
import { battleUnitOf } from '../../3-war/battle/state';
import { ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { marchOf } from '../../3-war/forces/engagements';
import { REVEALS, unitSchema as recordSchema, type Unit } from '../../3-war/forces/unit-records';
import { groundOf } from '../../3-war/map/chunks';
import { terrainAt } from '../../3-war/map/ground';
import { mapRulesOf } from '../../3-war/map/map-rules';
import { gaitOf } from '../../3-war/marches/pace';
import { isInReserve } from '../../3-war/realm/reserves';
import { hexOf, spotOf } from '../../3-war/realm/whereabouts';
import { flag, list, object, text } from '../../5-papers/json/fields';
import { oneOf } from '../../5-papers/json/read-json';
import { readOrder, readUnit } from '../../5-papers/scenarios/read-unit';
import { scenarioUnitSchema } from '../../5-papers/scenarios/scenario-schema';
import { writeUnit } from '../../5-papers/scenarios/write-unit';
import { commanderField, commission, writeCommander } from './commanders';
import { polityOrNone, spot, unlessEmpty, writeSpot } from './fields';
import { wayFields } from './marches';
import { nameInSetting } from './polities';
import type { SettingSetup } from './setup';

const ruling = object({ ...unitRulingSchema.omit({ until: true }).shape, days: whole(1, 100_000).optional() });

export const unitField = object({
  ...scenarioUnitSchema.shape,
  polity: polityOrNone,
  at: spot.nullish(),
  marchTo: spot.nullish(),
  ...wayFields,
  commander: commanderField.nullish(),
  rulings: list(ruling, 'rulings', MAX_RULINGS).default([]),
  wins: recordSchema.shape.wins.default(0),
  arrears: bpField.default(0),
  cured: flag.default(false),
  rebelled: flag.default(false),
  livingOffTheLand: flag.default(false),
  inReserve: flag.default(false),
  lostCommander: flag.default(false),
  paidDouble: flag.default(false),
  tacticsOwed: whole(0, 9999).default(0),
  cutOff: flag.default(false),
  revealed: text.default('unknown'),
  scouting: flag.default(false),
  hidden: flag.default(false),
});
type WrittenUnit = z.output<typeof unitField>;

/** What a scenario's unit may have that lasts for one battle. */
const FOR_ONE_BATTLE = [
  'tactic',
  'strategy',
  'reserve',
  'exempt',
  'ticked',
  'magical',
  'overcomesDefenses',
  'leadsAmbush',
] as const;

export function raiseUnit(setup: SettingSetup, given: WrittenUnit, at: string): void {
  const { war } = setup;
  const { spentAt, least } = ruleSetOf(war).morale;
  // Only play takes Morale so low, so it is set with the rest of the unit's condition.
  const entered = given.morale === spentAt ? { ...given, morale: least } : given;
  const troops = readUnit(ruleSetOf(war), entered, 0, war.all('rule'), at);
  const polity = given.polity === null ? null : setup.id('polity', given.polity, `${at}.polity`);
  const place = given.at == null ? null : setup.spot(given.at, `${at}.at`);
  const unit = setup.act('unit.muster', { polity, troops, place, paid: false, hidden: given.hidden }, at);
  if (given.commander) commission(setup, given.commander, `${at}.commander`, unit);
  if (!given.ships && needsShips(war, war.get(unit))) {
    const hex = hexName(hexOf(war, war.get(unit)) ?? 0);
    refuse(`${hex} is water, and it neither flies nor swims. Put it on land, or add "ships": true`, `${at}.at`);
  }
  for (const [place, each] of given.rulings.entries()) {
    setup.act('unit.addRuling', { ...each, units: [unit] }, `${at}.rulings.${place}`);
  }
  setCondition(setup, unit, given, at);
  setStanding(setup, unit, given, at);

  readOrder(ruleSetOf(war), given, 0, at);
  const passedOver = FOR_ONE_BATTLE.filter((key) => given[key] !== undefined).map((key) => `“${key}”`);
  if (passedOver.length > 0) setup.notices.push(`${given.name}: only a battle has a use for ${listed(passedOver)}.`);
}

function setCondition(setup: SettingSetup, unit: Id<'unit'>, given: WrittenUnit, at: string): void {
  const { wins, arrears, livingOffTheLand, cutOff, cured, unpaidWeeks = 0, drained = false } = given;
  if (given.rebelled && given.polity) refuse('Rebels serve no polity. Write "polity": null', `${at}.rebelled`);
  const revealed = oneOf(REVEALS, given.revealed, 'what players can know of a unit', `${at}.revealed`);
  setup.arrange(at, (war) =>
    war.patch(unit, {
      ...{ wins, arrears, livingOffTheLand, cutOff, unpaidWeeks, drained, revealed },
      ...(given.scouting && { scouting: true }),
      morale: given.morale ?? war.get(unit).morale,
      hp: given.hp ?? war.get(unit).hp,
      status: given.rebelled ? 'rebelled' : given.routed ? 'routed' : 'active',
      disease: given.disease === undefined ? null : { penalty: given.disease, cured },
    }),
  );
}

/** What only some rule sets keep. */
function setStanding(setup: SettingSetup, unit: Id<'unit'>, given: WrittenUnit, at: string): void {
  const { inReserve, lostCommander, paidDouble, tacticsOwed } = given;
  const { name, aftermath, upkeep } = ruleSetOf(setup.war);
  if (inReserve) setup.act('unit.setReserve', { units: [unit], inReserve }, `${at}.inReserve`);
  if (tacticsOwed > 0) {
    if (!aftermath.tacticCap) refuse(`${name} has no tactics to win`, `${at}.tacticsOwed`);
    setup.arrange(at, (war) => war.patch(unit, { tacticsOwed }));
  }
  if (paidDouble && !lostCommander)
    refuse('Double pay is for want of a commander. Add "lostCommander": true', `${at}.paidDouble`);
  if (!lostCommander) return;
  if (upkeep.leaderlessLoss === 0) refuse(`Under ${name}, a lost commander costs nothing`, `${at}.lostCommander`);
  if (given.commander) refuse('It has a commander. Leave one of the two out', `${at}.lostCommander`);
  setup.arrange(at, (war) => war.patch(unit, { leaderless: { paidDouble } }));
}

function needsShips(war: War, unit: Unit): boolean {
  const [ground, hex] = [groundOf(war), hexOf(war, unit)];
  if (!ground || !hex || terrainAt(ground, hex) !== 'water') return false;
  return mapRulesOf(war).water === 0 && gaitOf(war, [unit]) === 'foot';
}

export function writeSettingUnit(war: War, unit: Unit, name: string): z.input<typeof unitField> {
  const march = marchOf(war, unit.id);
  // Off the map, a column is somewhere along its road, and its march says where.
  const where = march && !march.course ? march.from : spotOf(war, unit);
  const commander = unit.commander && war.get(unit.commander);
  const rulings = unit.rulings.filter(({ until }) => until === null || until > war.day);
  return {
    ...writeUnit(battleUnitOf(war, unit, 0), undefined, war.all('rule')),
    name,
    polity: nameInSetting(war, unit.polity),
    at: where === null ? undefined : writeSpot(war, where),
    ships: needsShips(war, unit) || undefined,
    commander: commander ? writeCommander(war, commander) : undefined,
    rulings: unlessEmpty(rulings.map(({ until, ...rest }) => ({ ...rest, days: until ? until - war.day : undefined }))),
    wins: unit.wins || undefined,
    arrears: unit.arrears || undefined,
    disease: unit.disease?.penalty,
    cured: unit.disease?.cured || undefined,
    rebelled: unit.status === 'rebelled' || undefined,
    livingOffTheLand: unit.livingOffTheLand || undefined,
    inReserve: isInReserve(war, unit) || undefined,
    lostCommander: unit.leaderless && true,
    paidDouble: unit.leaderless?.paidDouble || undefined,
    tacticsOwed: unit.tacticsOwed,
    cutOff: unit.cutOff || undefined,
    revealed: unit.revealed === 'unknown' ? undefined : unit.revealed,
    scouting: unit.scouting,
    hidden: unit.hidden,
  };
}
