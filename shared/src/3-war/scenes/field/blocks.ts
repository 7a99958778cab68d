import type { Squares } from './records';

export interface Square {
  right: number;
  beyond: number;
}

export const AIMED_SQUARE: Square = { right: 0, beyond: 0 };

/** `count` squares in rows of `front`, with the one at or nearest their middle on `centre`. */
export function blockAround(centre: Square, count: number, front: number): Squares {
  const across = Math.max(1, Math.min(front, count));
  const rows = Math.max(1, Math.ceil(count / across));
  return {
    right: centre.right - Math.floor((across - 1) / 2),
    beyond: centre.beyond - Math.floor((rows - 1) / 2),
    across,
    count,
  };
}

export function squaresOf({ right, beyond, across, count }: Squares): Square[] {
  return Array.from({ length: count }, (_, place) => ({
    right: right + (place % across),
    beyond: beyond + Math.floor(place / across),
  }));
}

function covers(block: Squares, square: Square): boolean {
  const column = square.right - block.right;
  const row = square.beyond - block.beyond;
  return column >= 0 && column < block.across && row >= 0 && row * block.across + column < block.count;
}

export function sharedSquares(one: Squares, other: Squares): number {
  return squaresOf(one).filter((square) => covers(other, square)).length;
}
