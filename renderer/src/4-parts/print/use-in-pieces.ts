import type { Block } from '@warledger/shared/5-papers/reports/printout';
import { useEffect, useState } from 'react';

/** About as many rows of a table as can be drawn without a pause that the GM would notice. */
const ROWS_AT_ONCE = 120;
const ROWS_TO_A_CARD = 12;

/** A long document's blocks, a little more of them after each frame, and whether that is all. */
export function useInPieces(blocks: Block[] | undefined): { drawn: Block[]; whole: boolean } {
  const [reached, setReached] = useState<{ of?: Block[]; rows: number }>({ rows: 0 });
  const rows = reached.of === blocks ? reached.rows : ROWS_AT_ONCE;
  const { drawn, whole } = firstRows(blocks ?? [], rows);
  useEffect(() => {
    if (whole) return;
    const timer = setTimeout(() => setReached({ of: blocks, rows: rows + ROWS_AT_ONCE }));
    return () => clearTimeout(timer);
  }, [blocks, rows, whole]);
  return { drawn, whole };
}

function firstRows(blocks: Block[], rows: number): { drawn: Block[]; whole: boolean } {
  let left = rows;
  for (const [place, block] of blocks.entries()) {
    if (rowsIn(block) > left) return { drawn: [...blocks.slice(0, place), startOf(block, left)], whole: false };
    left -= rowsIn(block);
  }
  return { drawn: blocks, whole: true };
}

function rowsIn(block: Block): number {
  if (block.type === 'table') return block.rows.length;
  return block.type === 'cards' ? block.cards.length * ROWS_TO_A_CARD : 0;
}

function startOf(block: Block, rows: number): Block {
  if (block.type === 'table') return { ...block, rows: block.rows.slice(0, rows), total: undefined };
  return block.type === 'cards' ? { ...block, cards: block.cards.slice(0, rows / ROWS_TO_A_CARD) } : block;
}
