import type { z } from 'zod';
import { hexName } from '../../1-core/hexes/hex';
import { bpField } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { War } from '../../3-war/campaign/war';
import { claimsOf } from '../../3-war/government/land/territory';
import { editGround } from '../../3-war/map/chunks';
import { holderAt, setHolder } from '../../3-war/map/ground';
import { POLITY_COLOURS, type Polity, politySchema, weeklyLineSchema } from '../../3-war/polity/records';
import { post } from '../../3-war/treasury/post';
import { flag, list, names, object, text } from '../../5-papers/json/fields';
import { oneOf } from '../../5-papers/json/read-json';
import type { Beginning } from '../registry/begin';
import { name, type UnitNames, unlessEmpty, type WrittenSpot, writtenHexes } from './fields';
import { governmentField, writeGovernment } from './government';
import type { SettingSetup } from './setup';

const { shape } = politySchema;

export const polityField = object({
  name,
  colour: text.optional(),
  players: flag.optional(),
  treasury: shape.treasury.default(0),
  income: bpField.optional(),
  recurring: list(object(weeklyLineSchema.omit({ standsFor: true }).shape), 'weekly lines', 199).default([]),
  tributes: list(object({ to: name, amount: shape.tributes.element.shape.amount }), 'tributes', 100).default([]),
  taxes: flag.optional(),
  taxDivisor: shape.taxDivisor.optional(),
  economy: shape.economy.optional(),
  loyalty: shape.loyalty.optional(),
  stability: shape.stability.optional(),
  unrest: shape.unrest.optional(),
  controlDc: shape.controlDc.optional(),
  allies: names.default([]),
  payOrder: list(name, 'units', 2000).default([]),
  claims: writtenHexes.default([]),
  government: governmentField.optional(),
});
type WrittenPolity = z.output<typeof polityField>;

export function foundingOf({ colour, ...given }: WrittenPolity, at: string): Beginning['polities'][number] {
  return {
    ...given,
    treasury: Math.max(0, given.treasury),
    colour: colour === undefined ? undefined : oneOf(POLITY_COLOURS, colour, 'a colour', `${at}.colour`),
  };
}

/** What needs the other polities, or the map. */
export function establishPolity(setup: SettingSetup, given: WrittenPolity, at: string): void {
  const polity = setup.id('polity', given.name, at);
  const before = setup.war.get(polity);
  const income = {
    recurring: [...before.recurring, ...given.recurring],
    tributes: given.tributes.map(({ to, amount }, row) => ({
      amount,
      to: setup.id('polity', to, `${at}.tributes.${row}.to`),
    })),
    taxes: given.taxes ?? before.taxes,
    taxDivisor: given.taxDivisor ?? before.taxDivisor,
  };
  setup.act('polity.setIncome', { polity, ...income }, `${at}.tributes`);
  const allies = given.allies.map((ally, place) => setup.id('polity', ally, `${at}.allies.${place}`));
  // An alliance need be named by only one of the two.
  if (allies.length > 0) setup.act('polity.edit', { polity, allies: [...before.allies, ...allies] }, `${at}.allies`);
  const debt = { category: 'opening', label: 'Opening debt', amount: given.treasury } as const;
  if (debt.amount < 0) setup.arrange(at, (war) => post(war, polity, [debt], { intoDebt: true }));
  if (given.claims.length > 0) claim(setup, polity, given.claims, `${at}.claims`);
}

export function setPayOrder(setup: SettingSetup, given: WrittenPolity, at: string): void {
  const units = given.payOrder.map((unit, place) => setup.id('unit', unit, `${at}.payOrder.${place}`));
  setup.act('polity.setPayOrder', { polity: setup.id('polity', given.name, at), units }, `${at}.payOrder`);
}

function claim(setup: SettingSetup, polity: Id<'polity'>, given: readonly WrittenSpot[], at: string): void {
  const claims = given.map((hex, place) => setup.hex(hex, `${at}.${place}`));
  setup.arrange(at, (war) =>
    editGround(war, (ground) => {
      for (const hex of claims) {
        const holder = holderAt(ground, hex) ?? polity;
        if (holder !== polity) refuse(`${hexName(hex)} is claimed by ${war.get(holder).name} too`);
        setHolder(ground, hex, polity);
      }
    }),
  );
}

export function writePolity(war: War, polity: Polity, unitNames: UnitNames): z.input<typeof polityField> {
  const { name, colour, players, treasury, taxes, taxDivisor, economy, loyalty, stability, unrest, controlDc } = polity;
  const government = writeGovernment(war, polity.id);
  return {
    ...{ name, colour, players, treasury, taxDivisor, unrest },
    ...(government ? { government } : { taxes, economy, loyalty, stability, controlDc }),
    recurring: unlessEmpty(polity.recurring.map(({ label, amount }) => ({ label, amount }))),
    tributes: unlessEmpty(polity.tributes.map(({ to, amount }) => ({ to: war.get(to).name, amount }))),
    allies: unlessEmpty(polity.allies.flatMap((ally) => nameInSetting(war, ally) ?? [])),
    payOrder: unlessEmpty(
      polity.payOrder.flatMap((unit) => (war.get(unit).polity === polity.id && unitNames.get(unit)) || []),
    ),
    claims: unlessEmpty(claimsOf(war, polity.id).map(hexName)),
  };
}

/** Null for nobody, and for a polity that is out of the war and so of the setting. */
export function nameInSetting(war: War, id: Id<'polity'> | null): string | null {
  return id && !war.get(id).retired ? war.get(id).name : null;
}
