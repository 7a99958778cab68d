import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import type { War } from '../../3-war/campaign/war';
import type { GazetteInput } from './actions';
import { fullnessOf } from './layout';
import { WORTH_PRINTING } from './prose';
import { type Item, lastEvening, type NewsLine, nextNumber } from './records';
import { ownPolities } from './standing-news';

/**
 * What the GM has done to a draft. It is laid over the news afresh each time, so that the draft follows the war, and
 * a line about something that has been undone or hidden again is not printed.
 */
export interface Edits {
  name?: string;
  headline?: string;
  withMap?: boolean;
  memo?: string;
  ticks?: Record<string, boolean>;
  /** Lines that were reworded or added, by key. */
  written?: Record<string, NewsLine>;
  /** The keys of lines that were moved, and of their neighbours. */
  order?: string[];
}

export interface ProofLine extends NewsLine {
  key: string;
  ticked: boolean;
  /** A `stale` line was reworded, and then the news behind it changed. */
  origin: 'drafted' | 'reworded' | 'added' | 'stale';
}

/** A draft with the GM's edits made. */
export interface Proof extends Omit<GazetteInput, 'lines'> {
  lines: ProofLine[];
}

const ADDED = 'added ';
const USUAL_HEADLINE = 'News of the war';

export function proofOf(war: War, news: readonly Item[], hasMap: boolean, edits: Edits = {}): Proof {
  const { ticks = {}, written = {}, order = [] } = edits;
  const withMap = hasMap && (edits.withMap ?? true);
  const items = keyed(news);
  const fitting = thatFit(items, withMap);
  const drafted = items.map(({ key, section, text }): ProofLine => {
    const ticked = ticks[key] ?? fitting.has(key);
    return { key, section, text, ...written[key], ticked, origin: written[key] ? 'reworded' : 'drafted' };
  });
  const own = Object.entries(written)
    .filter(([key]) => !items.some((item) => item.key === key))
    .map(([key, line]): ProofLine => {
      const isAdded = key.startsWith(ADDED);
      return { key, ...line, ticked: isAdded && (ticks[key] ?? true), origin: isAdded ? 'added' : 'stale' };
    });
  const placeOf = ({ key }: ProofLine): number => (order.includes(key) ? order.indexOf(key) : order.length);
  const [lead] = heaviestFirst(items.filter(({ headline }, place) => headline && drafted[place]?.ticked));
  return {
    number: nextNumber(war),
    name: edits.name ?? usualName(war),
    headline: edits.headline ?? lead?.headline ?? USUAL_HEADLINE,
    withMap,
    memo: edits.memo ?? '',
    lines: [...drafted, ...own].sort((one, other) => placeOf(one) - placeOf(other)),
  };
}

export function gazetteInputOf({ lines, ...proof }: Proof): GazetteInput {
  const printed = lines.filter(({ ticked, text }) => ticked && text.trim());
  return { ...proof, lines: printed.map(({ section, text }) => ({ section, text: text.trim() })) };
}

export function withLineAdded(edits: Edits, line: NewsLine): Edits {
  let number = 1;
  while (edits.written?.[`${ADDED}${number}`]) number++;
  const key = `${ADDED}${number}`;
  return { ...edits, written: { ...edits.written, [key]: line }, ticks: { ...edits.ticks, [key]: true } };
}

/** A drafted line goes back to its own words, and any other goes. */
export function withWordsDropped(edits: Edits, key: string): Edits {
  const { [key]: _, ...written } = edits.written ?? {};
  return { ...edits, written };
}

export function withLinesSwapped(edits: Edits, { lines }: Proof, one: string, other: string): Edits {
  return { ...edits, order: lines.map(({ key }) => (key === one ? other : key === other ? one : key)) };
}

/** An item is known by its words. A record's id would mean something else after an undo. */
function keyed(news: readonly Item[]): (Item & { key: string })[] {
  const seen = new Map<string, number>();
  return news.map((item) => {
    seen.set(item.text, (seen.get(item.text) ?? 0) + 1);
    return { ...item, key: `${seen.get(item.text)} ${item.text}` };
  });
}

function thatFit(items: readonly (Item & { key: string })[], withMap: boolean): Set<string> {
  const chosen: (typeof items)[number][] = [];
  for (const item of heaviestFirst(items)) {
    if (item.weight >= WORTH_PRINTING && fullnessOf([...chosen, item], withMap) <= 1) chosen.push(item);
  }
  return new Set(chosen.map(({ key }) => key));
}

function heaviestFirst<Each extends Item>(items: readonly Each[]): Each[] {
  return items.toSorted((one, other) => other.weight - one.weight);
}

function usualName(war: War): string {
  const [polity] = ownPolities(war);
  const named = polity && `The ${polity.name.replace(/^the /i, '')} Gazette`;
  return lastEvening(war)?.name ?? (named && named.length <= MAX_NAME_LENGTH ? named : 'The Gazette');
}
