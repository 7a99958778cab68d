import { type Id, kindOf } from '../../1-core/values/ids';
import { type Bearer, bearersOf, throwawayNames } from '../../3-war/battle/reveal';
import type { War } from '../../3-war/campaign/war';
import type { Commander } from '../../3-war/forces/commander-records';
import { piecesIn } from '../../3-war/scenes/field/pieces';
import type { AccountLine, Scene } from '../../3-war/scenes/records';
import { deedsOf } from '../../3-war/scenes/summary';
import type { BattleSummary } from '../history/battles';
import { mentions } from '../history/search';
import { renumberer, stemOf, unitNames } from './numbering';
import { isCommanderKnown, sightOf } from './secrets';

const WITHHELD = '[unknown]';
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** What the GM types of a scene. */
export type SceneWords = Pick<Scene, 'title' | 'story' | 'battle' | 'disclosed'>;
/** The battle whose report holds a scene. */
type Fought = Pick<BattleSummary, 'forces'> | undefined;

interface Telling {
  title: string;
  lines: string[];
}

/** The secret names that a scene would give away, whether or not the GM has disclosed them. A new one is only `words`. */
export function secretsIn(war: War, words: SceneWords, scene?: Scene, fought?: Fought): string[] {
  const behind = (scene ? deedsOf(war, scene) : []).flatMap(({ about }) => hiddenAmong(war, about));
  return [...new Set([...secretsNamed(war, words, scene, fought), ...behind])];
}

/** A scene as the players read it: the GM's own words less the secret names, and no deed of anyone secret. */
export function playersTelling(war: War, scene: Scene, fought?: Fought): Telling {
  const isKept = (name: string): boolean => !scene.disclosed?.includes(name);
  const kept = secretsNamed(war, scene, scene, fought).filter(isKept);
  const isHidden = (about: AccountLine['about']): boolean => hiddenAmong(war, about).some(isKept);
  const deeds = deedsOf(war, scene);
  const renumbered = renumberer(() => [
    ...deeds.flatMap(({ name, about }) => (name ? { name, known: !isHidden(about) } : [])),
    ...piecesIn(war, scene.id).map((piece) => ({
      name: piece.name,
      known: !isHidden([('unit' in piece && piece.unit) || [], ('commander' in piece && piece.commander) || []].flat()),
    })),
  ]);
  const told = deeds
    .filter(({ about }) => !isHidden(about))
    .flatMap(({ name, text }) => {
      if (!name) return without(text, kept);
      return kept.some((secret) => mentions(name, secret))
        ? []
        : without(renumbered(name) + text.slice(name.length), kept);
    });
  const story = scene.story.trim();
  return { title: without(scene.title, kept), lines: [...(story ? [without(story, kept)] : []), ...told] };
}

/** Other words that the GM typed for a battle's scenes, less the secret names that none of them discloses. */
export function playersWords(war: War, text: string, scenes: readonly Scene[], fought: Fought): string {
  const secrets = secretsNamed(war, { title: text, story: '', battle: null }, undefined, fought);
  return without(
    text,
    secrets.filter((name) => !scenes.some(({ disclosed }) => disclosed?.includes(name))),
  );
}

function secretsNamed(war: War, words: SceneWords, scene: Scene | undefined, fought: Fought): string[] {
  const deeds = scene ? deedsOf(war, scene) : [];
  const text = [words.title, words.story, ...deeds.map((deed) => deed.text)].join('\n');
  const everyone = [
    ...campaignNames(war),
    ...(words.battle && war.find(words.battle) ? throwawayNames(war, war.get(words.battle)) : []),
    ...(fought?.forces ?? []).flatMap(({ unit, name, commander, revealed }) =>
      unit ? [] : bearersOf(name, commander, revealed),
    ),
    ...(scene?.unheardOf ?? []).map((name) => ({ name, known: false })),
  ];
  const stems = (known: boolean): string[] => [
    ...new Set(everyone.flatMap((each) => (each.known === known ? stemOf(each.name) : []))),
  ];
  const heard = stems(true);
  return stems(false).filter((name) => mentions(text, name) && !heard.some((each) => mentions(each, name)));
}

function campaignNames(war: War): Bearer[] {
  const sighted = new Set(war.all('unit').flatMap((unit) => (unit.revealed === 'unknown' ? [] : [unit.polity])));
  return [
    ...unitNames(war, 'players'),
    ...war.all('commander').map((commander) => ({ name: commander.name, known: isKnown(war, commander) })),
    ...war.all('polity').map(({ id, name, players }) => ({ name, known: players || sighted.has(id) })),
  ];
}

function isKnown(war: War, commander: Commander): boolean {
  return commander.pc || isCommanderKnown(war, 'players', commander);
}

function hiddenAmong(war: War, about: AccountLine['about']): string[] {
  return about.flatMap((id) => {
    const record = war.get<'unit' | 'commander'>(id);
    const known =
      kindOf(id) === 'unit'
        ? sightOf(war, 'players', war.get(id as Id<'unit'>)) !== 'unknown'
        : isKnown(war, war.get(id as Id<'commander'>));
    return known ? [] : stemOf(record.name);
  });
}

/** The longest name goes first, so that no part of it is left standing. */
function without(text: string, names: readonly string[]): string {
  return names.toSorted((a, b) => b.length - a.length).reduce(withoutName, text);
}

function withoutName(text: string, name: string): string {
  if (!mentions(text, name)) return text;
  const words = [...text.matchAll(WORD)];
  const length = name.match(WORD)?.length ?? 1;
  let [told, from] = ['', 0];
  for (const [place, first] of words.entries()) {
    const last = words[place + length - 1];
    if (!last || first.index < from) continue;
    const end = last.index + last[0].length;
    if (!mentions(name, text.slice(first.index, end)) || !mentions(text.slice(first.index, end), name)) continue;
    told += text.slice(from, first.index) + WITHHELD;
    from = end;
  }
  told += text.slice(from);
  // In a script with no spaces, a name stands inside a longer run of letters.
  return mentions(told, name) ? told.replaceAll(name, WITHHELD) : told;
}
