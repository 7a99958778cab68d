import { z } from 'zod';
import { plain } from '../../../1-core/text/format';
import { sameName } from '../../../1-core/text/names';
import { defined } from '../../../1-core/values/defined';
import { type Id, idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { action } from '../../campaign/action';
import type { Draft } from '../../campaign/draft';
import { spanOf } from '../clock';
import { isStanding, piecesIn, whyGone } from '../field/pieces';
import { feet } from '../field/range';
import { type DiagramMark, pieceIdSchema } from '../field/records';
import { inScene, type Play, requireInScene } from '../play';
import { aimedPiece, isSameSquare, marksAround, shotCautions, TARGET_DEFAULTS } from './aim';
import { ENGINE_KINDS, roundsToSetUp } from './engine-types';
import { haulageOf, haulSchema } from './hauling';
import { engineTargetSchema, type SiegeEngine } from './records';
import { UNAIMED } from './task';

const which = z.object({ engine: idOf('siegeEngine') });

function order(war: Draft, id: Id<'siegeEngine'>, give: (play: Play, engine: SiegeEngine) => string): string {
  const engine = war.get(id);
  const { name, scene, wrecked, work } = engine;
  if (wrecked) refuse(`${name} is wrecked`);
  if (work) refuse(`The workshop is still ${work.job} ${name}`);
  return inScene(war, scene ?? refuse(`${name} is in the siege yard: send it to a scene first`), (play) =>
    give(play, engine),
  );
}

function requireFreeHands({ name, chore }: SiegeEngine): void {
  if (chore) refuse(`The crew of ${name} is ${chore.kind} for another ${spanOf(chore.roundsLeft)}`);
}

/** What the log calls an order's target. A name alone never stands for something that the scene tracks. */
function nameOfTarget(play: Play, engine: SiegeEngine, marks: DiagramMark[], typed: string | undefined): string {
  const { war } = play;
  requireInScene(
    war,
    play.id,
    marks.map(({ piece }) => piece),
  );
  const piece = aimedPiece(war, engine, { marks });
  if (piece?.id === engine.id) refuse(`${engine.name} cannot aim at itself`, 'piece');
  if (piece && !isStanding(piece)) refuse(`${piece.name} ${whyGone(piece)}: choose another target`, 'piece');
  if (piece) return piece.name;
  const name = typed ?? refuse('Choose a target, or name one', 'name');
  const meant = piecesIn(war, play.id).find((each) => isStanding(each) && sameName(each.name, name));
  return meant ? refuse(`To strike ${meant.name}, choose it under Target`, 'name') : name;
}

/** What a crew can be told to do. The work itself is done as rounds pass. */
export const orderActions = {
  /** With `anew` false the square is the same, and only what is known of it or thrown at it changes. */
  'siege.aim': action(
    which.extend({
      ...engineTargetSchema.partial().required({ range: true }).shape,
      /** What it is aimed at, if the scene tracks that. It takes the damage of a hit. */
      piece: pieceIdSchema.nullable().default(null),
      anew: z.boolean().default(true),
    }),
    (war, { engine: id, anew, piece, ...given }) =>
      order(war, id, (play, engine) => {
        const marks = marksAround(piece, given.marks ?? []);
        const target = {
          ...TARGET_DEFAULTS,
          ...defined(given),
          marks,
          name: nameOfTarget(play, engine, marks, given.name),
          range: given.range,
        };
        const { name } = engine;
        const { family, aimsUnloaded } = ENGINE_KINDS[engine.type];

        const fresh = anew || !isSameSquare(engine, target);
        const turns = fresh && family === 'thrower';
        const unloads = turns && aimsUnloaded === true && engine.loaded;
        const cautions = shotCautions(war, engine, target);
        if (unloads) cautions.push(`${name} cannot be aimed while loaded: loose it first, or the load is lost.`);
        war.caution(cautions, [play.id]);
        war.patch(id, {
          target,
          holding: engine.holding && !fresh,
          loaded: engine.loaded && !unloads,
          ...(turns && UNAIMED),
        });
        if (fresh)
          play.say(
            `${name} is ordered against ${target.name}${family === 'ram' ? '' : `, ${feet(target.range)} away`}.`,
          );
        return `Order ${name} against ${target.name}`;
      }),
  ),

  'siege.hold': action(which.extend({ holding: z.boolean() }), (war, { engine, holding }) =>
    order(war, engine, (_, { name }) => {
      war.patch(engine, { holding });
      return `Order ${name} to ${holding ? 'hold' : 'carry on'}`;
    }),
  ),

  'siege.setUp': action(which, (war, { engine: id }) =>
    order(war, id, (play, engine) => {
      requireFreeHands(engine);
      if (engine.setUp) refuse(`${engine.name} is already set up`);
      const roundsLeft = roundsToSetUp(engine.type);
      war.patch(id, { chore: { kind: 'setting up', roundsLeft } });
      play.say(`${engine.name} will take ${spanOf(roundsLeft)} to set up.`);
      return `Set up ${engine.name}`;
    }),
  ),

  'siege.takeDown': action(which, (war, { engine: id }) =>
    order(war, id, (play, engine) => {
      requireFreeHands(engine);
      if (!engine.setUp) refuse(`${engine.name} is already packed`);
      const roundsLeft = roundsToSetUp(engine.type);
      war.patch(id, {
        ...UNAIMED,
        setUp: false,
        loaded: false,
        target: null,
        chore: { kind: 'taking down', roundsLeft },
      });
      play.say(`${engine.name} will take ${spanOf(roundsLeft)} to take down.`);
      return `Take down ${engine.name}`;
    }),
  ),

  'siege.haul': action(which.extend(haulSchema.shape), (war, { engine: id, ...haul }) =>
    order(war, id, (play, engine) => {
      const { name } = engine;
      requireFreeHands(engine);
      const { burden, heavyLoad, load, speed, rounds } = haulageOf(war, engine.wheels, haul);
      const cautions = engine.setUp ? [`${name} must be taken down before it is moved.`] : [];
      if (load === 'too heavy')
        cautions.push(`${name} pulls as ${plain(burden)} lb, and the team can drag ${plain(5 * heavyLoad)} lb.`);
      war.caution(cautions, [play.id]);
      war.patch(id, { ...UNAIMED, target: null, chore: { kind: 'hauling', roundsLeft: rounds } });
      play.say(
        `${name} is hauled ${feet(haul.distance)} at ${feet(speed)} a round, which will take ${spanOf(rounds)}.`,
      );
      return `Haul ${name}`;
    }),
  ),
};
