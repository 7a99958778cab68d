import { cellOf, DIRECTIONS, hexOfCell, stepFrom } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import { copyOfGround, type Ground, setRoad } from '../../3-war/map/ground';

/** The ground's roads as chains of neighbouring hexes, with each stretch in one chain. */
export function roadChains(ground: Ground): Hex[][] {
  const left = copyOfGround(ground);
  const { grid, roads } = left;
  const onward = (hex: Hex): Hex[] =>
    DIRECTIONS.flatMap((side) => ((roads[cellOf(grid, hex)] ?? 0) & (1 << side) && stepFrom(grid, hex, side)) || []);
  const follow = (start: Hex): Hex[] => {
    const chain = [start];
    for (let here = start, [next] = onward(here); next; here = next, [next] = onward(here)) {
      setRoad(left, here, next, false);
      chain.push(next);
    }
    return chain;
  };
  const onRoad = Array.from(roads.keys(), (cell) => hexOfCell(grid, cell)).filter((hex) => onward(hex).length > 0);
  const chains: Hex[][] = [];
  // Beginning at dead ends and forks gives the fewest chains. What is left after them is rings.
  for (const hex of onRoad) if (onward(hex).length % 2 === 1) chains.push(follow(hex));
  for (const hex of onRoad) while (onward(hex).length > 0) chains.push(follow(hex));
  return chains;
}
