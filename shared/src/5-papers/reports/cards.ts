import { plain, signed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { abilitiesWith } from '../../2-rules/catalogue/custom';
import { boonsOf } from '../../2-rules/catalogue/leaders';
import { entryName, entryNames } from '../../2-rules/catalogue/names';
import { natureOf } from '../../2-rules/catalogue/nature';
import { gatherPicks, writePick } from '../../2-rules/catalogue/picks';
import { findEntry } from '../../2-rules/model/lookup';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { inWordsOf, ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { moraleGiven } from '../../3-war/commanders/morale-given';
import type { Commander } from '../../3-war/forces/commander-records';
import { isFormer, unitLedBy } from '../../3-war/forces/duty';
import { unitFigures } from '../../3-war/forces/unit-figures';
import type { Unit } from '../../3-war/forces/unit-records';
import { AURAS } from '../../3-war/scenes/auras/auras';
import { rankOf, rankTitle } from '../../3-war/scenes/ranks/rank';
import { renumberer, unitNames } from './numbering';
import type { Audience, Card, Fact, Printout } from './printout';
import { knownUnits, noUnits, ownersOf, troublesOf } from './roster';
import { isCommanderKnown, isOpenTo, sightOf } from './secrets';
import { fightingFigures, known, printedInWords, sizeInWords, todayOf } from './troops';

/** Whose cards to print. With neither field, everyone's. */
interface Deck<K extends 'unit' | 'commander'> {
  polity?: Id<'polity'>;
  only?: readonly Id<K>[];
}

export function unitCards(war: War, audience: Audience, { polity, only }: Deck<'unit'>): Printout {
  // A card names its polity, so namesakes are told apart within each, as on the roster.
  const units = ownersOf(war, polity)
    .flatMap((owner) => knownUnits(war, audience, owner))
    .filter(({ id }) => only?.includes(id) ?? true);
  if (units.length === 0) refuse(noUnits(war, audience));
  return deckOf(
    war,
    audience,
    inWordsOf(war, '{Unit} cards'),
    polity,
    units.map((unit) => unitCard(war, audience, unit)),
  );
}

export function commanderCards(war: War, audience: Audience, { polity, only }: Deck<'commander'>): Printout {
  const commanders = war
    .all('commander')
    .filter((commander) => only?.includes(commander.id) ?? !isFormer(commander))
    .filter((commander) => (!polity || commander.polity === polity) && isCommanderKnown(war, audience, commander));
  if (commanders.length === 0) {
    refuse(audience === 'gm' ? 'No commander serves here. Appoint one first' : 'The players know of no commander here');
  }
  return deckOf(
    war,
    audience,
    'Commander cards',
    polity,
    commanders.map((each) => commanderCard(war, audience, each)),
  );
}

function deckOf(war: War, audience: Audience, kind: string, polity: Id<'polity'> | undefined, cards: Card[]): Printout {
  const campaign = war.settings.name;
  const title = polity ? war.get(polity).name : cards.length === 1 && cards[0] ? cards[0].title : 'In the field';
  return { kind, title, subtitle: todayOf(war), campaign, audience, blocks: [{ type: 'cards', cards }] };
}

function unitCard(war: War, audience: Audience, unit: Unit): Card {
  const subtitle = [polityName(war, unit.polity), sizeInWords(unit.size)].join(' · ');
  if (sightOf(war, audience, unit) === 'seen') {
    return { title: unit.name, subtitle, figures: [], details: [['Known', 'Seen, but not yet scouted']] };
  }
  const figures = unitFigures(war, unit);
  const custom = war.all('rule');
  const leader = unit.commander && war.get(unit.commander);
  const abilities = abilitiesWith(ruleSetOf(war), custom);
  return {
    title: unit.name,
    subtitle: `${subtitle} · ${unit.alignment}`,
    figures: [
      ...fightingFigures(ruleSetOf(war), figures),
      ['Speed', plain(figures.speed.value)],
      ['BP', plain(figures.consumption.value)],
    ],
    details: known([
      ['Commander', leader?.name],
      ['Gear', unit.resources.map((pick) => writePick(pick)).join(', ')],
      ...gatherPicks(unit.abilities, custom).map(
        ({ key, text }): Fact => [text, findEntry(abilities, key)?.summary || '–'],
      ),
      [
        'Tactics',
        entryNames(
          natureOf(unit, leader, custom).tactics.flatMap(({ id, proficiency }) => (proficiency ? [] : id)),
        ).join(', '),
      ],
      ['Own text', unit.ownText?.join(' · ')],
      ['As printed', printedInWords(unit)],
      ['Trouble', isOpenTo(war, audience, unit.polity) && troublesOf(war, audience, unit).join('; ')],
    ]),
    boxes: { label: 'hp', hp: unit.hp, max: figures.hp.value },
  };
}

function commanderCard(war: War, audience: Audience, commander: Commander): Card {
  const { name, polity, office, proficiencies, status, unlucky } = commander;
  const { leaders } = ruleSetOf(war);
  const unit = unitLedBy(war, commander.id);
  const led = unit && sightOf(war, audience, unit) === 'scouted' ? unit : undefined;
  const renumbered = renumberer(() => unitNames(war, audience));
  const rank = war.settings.scenes ? rankOf(war, commander.id) : undefined;
  const standing = [
    polityName(war, polity),
    rankTitle(war, commander),
    office && entryName(office),
    status !== 'serving' && status,
    unlucky && 'unlucky',
  ];
  return {
    title: name,
    subtitle: standing.filter(Boolean).join(' · '),
    figures: [
      ...leaders.fields.map(
        ({ key, label, short = label, format = plain }): Fact => [short, format(Number(commander[key]))],
      ),
      [leaders.sway.onACard, signed(moraleGiven(war, commander).value)],
    ],
    details: known([
      ['Leads', led && (isOpenTo(war, audience, led.polity) ? led.name : renumbered(led.name))],
      ['Trained in', entryNames(proficiencies).join(', ')],
      ['Bonus tactics', entryNames(commander.bonusTactics ?? []).join(', ')],
      ['Aura', rank?.aura && AURAS[rank.aura].name],
      ['Medals', rank?.medals.map((medal) => medal.name).join(', ')],
      ...boonsOf(ruleSetOf(war), commander, war.all('rule')).map(
        ({ boon, inert }): Fact => [boon.name, inert ? `No effect: ${inert}.` : boon.summary || '–'],
      ),
    ]),
    boxes: led && { label: inWordsOf(war, '{Unit}’s hp'), hp: led.hp, max: maxHpOf(led) },
  };
}

function polityName(war: War, polity: Id<'polity'> | null): string {
  return polity ? war.get(polity).name : inWordsOf(war, 'No {polity}');
}
