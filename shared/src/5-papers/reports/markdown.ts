import { hexName } from '../../1-core/hexes/hex';
import { type MapView, PLACE_KINDS } from '../map/map-view';
import {
  type Block,
  type Card,
  type Cell,
  chartTable,
  type Fact,
  type PrintedTable,
  type Printout,
  table,
} from './printout';

export function toMarkdown({ kind, title, subtitle, campaign, blocks }: Printout): string {
  const head = [`# ${literal(title)}`, `*${literal([kind, subtitle, campaign].filter(Boolean).join(' · '))}*`];
  return `${[...head, ...blocks.flatMap(written)].join('\n\n')}\n`;
}

function written(block: Block): string[] {
  switch (block.type) {
    case 'heading':
      return [`${'#'.repeat(block.level)} ${literal(block.text)}`];
    case 'paragraph':
      return [opening(block.text)];
    case 'facts':
      return [factList(block.facts)];
    case 'list':
      return [block.items.map((item) => `- ${opening(item)}`).join('\n')];
    case 'table':
      return [pipeTable(block)];
    case 'chart':
      return [`**${literal(block.chart.title)}**`, pipeTable(chartTable(block.chart))];
    case 'map':
      return [`**${literal(block.caption)}**`, ...(block.around ? [] : [pipeTable(gazetteer(block.view))])];
    case 'cards':
      return block.cards.flatMap(card);
    case 'columns':
      return block.blocks.flatMap(written);
  }
}

/** Text cannot hold a picture, so it says where each place is. */
function gazetteer({ places }: MapView): PrintedTable {
  return table(
    ['Place', 'Kind', 'Hex'],
    places.map(({ name, kind, hex }) => [name, PLACE_KINDS[kind], hexName(hex)]),
  );
}

function card({ title, subtitle, figures, details, boxes }: Card): string[] {
  const hp: Fact[] = boxes ? [[boxes.label, `${boxes.hp} of ${boxes.max}`]] : [];
  return [`### ${literal(title)}`, opening(subtitle), factList([...hp, ...figures, ...details])].filter(Boolean);
}

function factList(facts: Fact[]): string {
  return facts.map(([label, value]) => `- **${literal(label)}:** ${literal(value)}`).join('\n');
}

function pipeTable({ columns, rows, total }: PrintedTable): string {
  return [
    columns.map(({ label }) => literal(label)),
    columns.map(({ numeric }) => (numeric ? '--:' : '---')),
    ...rows.map((row) => row.map(cell)),
    ...(total ? [total.map((text) => text && `**${literal(text)}**`)] : []),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function cell(content: Cell): string {
  if (typeof content === 'string') return literal(content);
  return literal(content.note ? `${content.text} (${content.note})` : content.text);
}

/** Text on one line that no Markdown reader takes for markup, a link, a mention or an emoji. */
function literal(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|~&#@$]|:(?=\S)|(?<=www)\./gi, '\\$&');
}

/** The same at the start of a line, where it could also begin a list or a rule. */
function opening(text: string): string {
  return literal(text)
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}
