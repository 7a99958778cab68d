import { listed } from '@warledger/shared/1-core/text/format';
import { type Square, squaresOf } from '@warledger/shared/3-war/scenes/field/blocks';
import type { Landing, Squares } from '@warledger/shared/3-war/scenes/field/records';
import type { ReactNode } from 'react';
import classes from './log.module.css';

const WIDTH = 340;
const HEIGHT = 150;
const LARGEST_SQUARE = 22;
const SMALLEST_RULED_SQUARE = 5;

function middleOf(squares: Square[]): Square {
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  return { right: middle(squares.map(({ right }) => right)), beyond: middle(squares.map(({ beyond }) => beyond)) };
}

function describe({ aimed, covered, pieces }: Landing): string {
  const right = covered.right - aimed.right;
  const beyond = covered.beyond - aimed.beyond;
  const offsets = [
    beyond !== 0 && `${5 * Math.abs(beyond)} ft ${beyond > 0 ? 'long' : 'short'}`,
    right !== 0 && `${5 * Math.abs(right)} ft ${right > 0 ? 'right' : 'left'}`,
  ].filter((offset) => offset !== false);
  const struck = pieces.filter((piece) => piece.struck).map(({ name }) => name);
  return `${listed(offsets) || 'On target'}${struck.length > 0 ? `, covering ${listed(struck)}` : ''}`;
}

/** The ground from above, with the shooter somewhere below it. */
export function Diagram({ landing }: { landing: Landing }): ReactNode {
  const { aimed, covered, pieces } = landing;
  const squares = [aimed, covered, ...pieces.map(({ block }) => block)].flatMap(squaresOf);
  const centre = middleOf(squares);
  const span = (key: keyof Square): number => 2 * Math.max(...squares.map((square) => square[key] - centre[key])) + 2.5;
  const side = Math.min(LARGEST_SQUARE, WIDTH / span('right'), HEIGHT / span('beyond'));
  const x = (right: number): number => WIDTH / 2 + (right - centre.right) * side;
  const y = (beyond: number): number => HEIGHT / 2 - (beyond - centre.beyond) * side;
  const outline = (block: Squares): string =>
    squaresOf(block)
      .map(({ right, beyond }) => `M${x(right - 0.5)} ${y(beyond + 0.5)}h${side}v${side}h${-side}z`)
      .join('');
  const rules = (origin: number, length: number): number[] =>
    Array.from({ length: Math.ceil(length / side) + 1 }, (_, place) => (origin % side) + place * side);
  const grid = [
    ...rules(x(0.5), WIDTH).map((at) => `M${at} 0V${HEIGHT}`),
    ...rules(y(0.5), HEIGHT).map((at) => `M0 ${at}H${WIDTH}`),
  ];
  const [from, to] = [middleOf(squaresOf(aimed)), middleOf(squaresOf(covered))];

  return (
    <figure className={classes.diagram}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={describe(landing)}>
        {side >= SMALLEST_RULED_SQUARE && <path className={classes.grid} d={grid.join('')} />}
        {pieces.map(({ block }, place) => (
          <path key={place} className={classes.piece} d={outline(block)} />
        ))}
        <path className={classes.covered} d={outline(covered)} />
        <path
          className={classes.flight}
          d={`M${x(from.right)} ${HEIGHT}V${y(from.beyond)}L${x(to.right)} ${y(to.beyond)}`}
        />
        <circle className={classes.aimed} cx={x(from.right)} cy={y(from.beyond)} r={Math.max(5, side * 0.42)} />
        {pieces.map(({ block }, place) => (
          <text key={place} x={x(block.right)} y={y(block.beyond)}>
            {place + 1}
          </text>
        ))}
      </svg>
      <figcaption>
        <span>{describe({ ...landing, pieces: [] })}</span>
        {pieces.map(({ name, struck }, place) => (
          <span key={place} data-struck={struck || undefined}>
            {place + 1} {name}
            {struck && ' (covered)'}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
