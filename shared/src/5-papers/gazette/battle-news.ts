import { bp, counted, listed, plain } from '../../1-core/text/format';
import type { SideIndex } from '../../2-rules/engine/state';
import { otherSide } from '../../3-war/battle/naming';
import { inWordsOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import {
  BATTLE_OUTCOMES,
  type BattleOutcome,
  type BattleSummary,
  type ForceSummary,
  outcomeFor,
} from '../history/battles';
import { lossInWords, tollOf } from '../reports/battle-outcome';
import { playersTelling } from '../reports/scene-secrets';
import { isOpenTo } from '../reports/secrets';
import { dated, fading, headlineOf } from './prose';
import type { Item } from './records';
import type { Unreported } from './unreported';

type Fought = Unreported['battles'][number];

const WEIGHTS = { tally: 100, battle: 90, scene: 66 };
/** From this many battles on, they are added up too, since some may find no room. */
const TALLIED_FROM = 3;
/** A longer toll is counted, and not told unit by unit. */
const SENTENCES_TOLD = 6;
const SCENE_LENGTH = 500;

const CRIES: Record<BattleOutcome, string> = { won: 'Victory', drawn: 'No victor', lost: 'Defeat' };
const LOST: readonly ForceSummary['fate'][] = ['destroyed', 'disbanded', 'surrendered'];

export function battleNews(war: War, { battles, scenes }: Unreported): Item[] {
  return [
    ...(battles.length >= TALLIED_FROM ? [tally(war, battles)] : []),
    ...fading(battles.map((fought) => battleItem(war, fought))),
    ...fading(scenes.map((played) => sceneItem(war, played))),
  ];
}

function battleItem(war: War, fought: Fought): Item {
  const { battle, witness } = fought;
  const side = sideOf(war, battle);
  const fallen = witness.seenOn(otherSide(side)).filter((force) => battle.forces[force]?.hpAfter === 0).length;
  const toll = tollOf(war, battle, witness);
  const sentences = [
    `${witness.title}.`,
    verdict(fought),
    ...(fallen > 0
      ? [`${counted(fallen, inWordsOf(war, 'enemy {unit} is'), inWordsOf(war, 'enemy {units} are'))} seen to fall.`]
      : []),
    ...(toll.length > SENTENCES_TOLD ? tollInBrief(war, battle) : toll),
  ];
  return {
    section: 'battles',
    text: dated(war, battle.day, sentences.join(' ')),
    weight: WEIGHTS.battle,
    headline: headlineOf(`${CRIES[outcomeFor(battle, side)]}: ${witness.title}`),
  };
}

function verdict({ battle: { winner, ending, rounds }, witness }: Fought): string {
  const when = rounds > 0 ? `After ${counted(rounds, 'round')}` : 'Before a blow is struck';
  if (winner === null) {
    const both = `${witness.sideInProse(0)} and ${witness.sideInProse(1)}`;
    return `${when}, ${both} ${ending === 'truce' ? 'agree a truce' : 'part with no victor'}.`;
  }
  const [victor, beaten] = [witness.sideInProse(winner), witness.sideInProse(otherSide(winner))];
  return ending === 'surrender'
    ? `${when}, ${victor} takes the surrender of ${beaten}.`
    : `${when}, the day goes to ${victor} against ${beaten}.`;
}

function tollInBrief(war: War, { forces, cost }: BattleSummary): string[] {
  const own = forces.filter(({ polity }) => isOpenTo(war, 'players', polity));
  const count = (test: (force: ForceSummary) => boolean, one: string, many: string): string[] => {
    const { length } = own.filter(test);
    return length > 0 ? [counted(length, one, many)] : [];
  };
  const losses = [
    ...count(({ fate }) => LOST.includes(fate), 'is lost', 'are lost'),
    ...count(({ fate }) => fate === 'regrouped', 'regroups', 'regroup'),
    ...count(({ fate }) => fate === 'routed', 'is routed', 'are routed'),
    ...count(({ commander }) => commander?.fate === 'killed', 'commander is killed', 'commanders are killed'),
    ...count(({ commander }) => commander?.fate === 'captured', 'commander is taken', 'commanders are taken'),
  ];
  return [
    `Of our ${counted(own.length, inWordsOf(war, '{unit}'))}, ${listed(losses) || 'none is lost'}.`,
    ...cost.filter(({ polity }) => isOpenTo(war, 'players', polity)).flatMap(lossInWords),
  ];
}

function tally(war: War, battles: readonly Fought[]): Item {
  const outcomes = battles.map(({ battle }) => outcomeFor(battle, sideOf(war, battle)));
  const results = BATTLE_OUTCOMES.flatMap((outcome) => {
    const { length } = outcomes.filter((each) => each === outcome);
    return length > 0 ? `${plain(length)} ${outcome}` : [];
  });
  const cost = battles
    .flatMap(({ battle }) => battle.cost)
    .reduce((sum, lost) => (isOpenTo(war, 'players', lost.polity) ? sum + lost.bp : sum), 0);
  const price = cost > 0 ? ` They have cost ${bp(cost)} in troops and gear.` : '';
  const text = `We have fought ${counted(battles.length, 'battle')}: ${listed(results)}.${price}`;
  return { section: 'battles', text, weight: WEIGHTS.tally };
}

function sceneItem(war: War, { scene, fought }: Unreported['scenes'][number]): Item {
  const { title, lines } = playersTelling(war, scene, fought);
  const text = lines.reduce(
    (told, line) => (told.length + line.length < SCENE_LENGTH ? `${told} ${line}` : told),
    `${title}.`,
  );
  return { section: 'battles', text: dated(war, scene.day, text), weight: WEIGHTS.scene, headline: headlineOf(title) };
}

function sideOf(war: War, { forces }: BattleSummary): SideIndex {
  return forces.find(({ polity }) => isOpenTo(war, 'players', polity))?.side ?? 0;
}
