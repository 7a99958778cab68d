import { readFile, writeFile } from 'node:fs/promises';
import { SeededDice } from '@warledger/shared/1-core/dice/dice';
import { distance, type Grid, hexOfCell, within } from '@warledger/shared/1-core/hexes/grid';
import { columnOfHex, type Hex, hexIn, rowOfHex } from '@warledger/shared/1-core/hexes/hex';
import { extentOf } from '@warledger/shared/1-core/hexes/plane';
import { unwrap } from '@warledger/shared/1-core/values/result';
import { maxHpOf } from '@warledger/shared/2-rules/troops/sizes';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { requireGround } from '@warledger/shared/3-war/map/chunks';
import { MAP_RULES } from '@warledger/shared/3-war/map/map-rules';
import type { MapImage } from '@warledger/shared/3-war/map/records';
import { flood, hasReached } from '@warledger/shared/3-war/marches/search';
import { stepCostsOf } from '@warledger/shared/3-war/marches/step-costs';
import { withAttachments } from '@warledger/shared/6-app/journal/attachments';
import type { Journal } from '@warledger/shared/6-app/journal/journal';
import { readJournal } from '@warledger/shared/6-app/journal/read';
import type { ActionName, InputOf } from '@warledger/shared/6-app/registry/actions';
import { perform } from '@warledger/shared/6-app/registry/perform';
import { hashOf, storedAttachment } from '../../../electron/src/files/attachments';
import type { Shape } from '../long-war/generate';
import { warFile } from '../long-war/wars';
import { grainyPng } from './image';

export const GRID: Grid = { top: 'flat', offset: 'even', columns: 200, rows: 200 };
/** Pixels from a hex's centre to its corner, which makes an image of 20 MB. */
const SCALE = 19.5;
const MARCHING = 1 / 10;
const WOUNDED = 1 / 5;
/** How far from its settlement a unit stands. Some are then in supply, and some cut off. */
const SPREAD = 12;
const MARCH_HEXES = 90;

/**
 * Two files of a generated war in which a fifth of the units are wounded and a tenth are marching. One has no map.
 * The other has 200 × 200 hexes and a 20 MB image, with its units spread around their settlements.
 */
export async function twinWarFiles(shape: Shape): Promise<{ plain: string; mapped: string }> {
  const file = await warFile(shape);
  const named = (twin: string): string => file.replace(/(?=\.warledger$)/, `-${twin}`);
  const [plain, mapped] = [await Sequel.of(file), await Sequel.of(file)];
  const { image, line } = mapImage();
  layOut(mapped, image);
  for (const sequel of [plain, mapped]) stir(sequel);
  await writeFile(named('plain'), plain.text);
  await writeFile(named('mapped'), withAttachments(mapped.text, [line]));
  return { plain: named('plain'), mapped: named('mapped') };
}

/** The hexes that can be walked to from the middle of the map. */
export function mainlandOf(war: War): Hex[] {
  const ground = requireGround(war);
  const stepCosts = stepCostsOf(MAP_RULES, 'foot');
  const hexes = Array.from(ground.terrain.keys(), (cell) => hexOfCell(GRID, cell));
  const lands = within(GRID, hexIn(GRID.columns / 2, GRID.rows / 2), 1).map((hex) => {
    const found = flood({ ground, stepCosts, sources: [[hex, 0]] });
    return hexes.filter((each) => hasReached(found, each));
  });
  return lands.reduce((largest, land) => (land.length > largest.length ? land : largest));
}

/** More actions on the end of a campaign file. */
class Sequel {
  private constructor(
    private readonly journal: Journal,
    public text: string,
  ) {}

  static async of(file: string): Promise<Sequel> {
    const bytes = await readFile(file);
    return new Sequel(readJournal(bytes, file).journal, bytes.toString());
  }

  get war(): War {
    return this.journal.war;
  }

  act<N extends ActionName>(name: N, input: InputOf<N>): void {
    const { label, change } = unwrap(perform(this.war, name, input, { overrule: true }));
    this.text += this.journal.write(this.journal.lineFor({ label, change }));
  }
}

function mapImage(): { image: MapImage; line: string } {
  const extent = extentOf(GRID);
  const [width, height] = [Math.ceil(extent.x * SCALE), Math.ceil(extent.y * SCALE)];
  const png = grainyPng(width, height);
  const attachment = hashOf(png);
  return {
    image: { attachment, type: 'image/png', width, height, fit: { x: 0, y: 0, scaleX: SCALE, scaleY: SCALE } },
    line: storedAttachment(attachment, png),
  };
}

function layOut(sequel: Sequel, image: MapImage): void {
  const dice = SeededDice.fromSeed(11);
  const pick = (hexes: readonly Hex[]): Hex => hexes[dice.roll(1, hexes.length) - 1] as Hex;
  sequel.act('map.create', { grid: GRID, image, recipe: { seed: 7, sea: 10 } });
  const { war } = sequel;
  const land = mainlandOf(war);
  const polities = war.all('polity').map(({ id }) => id);
  const quarterOf = (hex: Hex): number =>
    Number(columnOfHex(hex) > GRID.columns / 2) + 2 * Number(rowOfHex(hex) > GRID.rows / 2);
  for (const { id: place, polity } of war.all('place')) {
    const hex = pick(land.filter((each) => polities[quarterOf(each)] === polity));
    const around = land.filter((each) => distance(GRID, each, hex) <= SPREAD);
    sequel.act('place.pin', { place, hex });
    for (const { id } of war.all('unit').filter((unit) => unit.place === place && isUnderArms(unit))) {
      sequel.act('unit.set', { units: [id], place: pick(around) });
    }
  }
}

/** The same units are wounded and march to the same places in both wars. */
function stir(sequel: Sequel): void {
  const { war } = sequel;
  const units = war.all('unit').filter(isUnderArms);
  for (const { id, arrived } of war.all('march')) if (!arrived) sequel.act('march.halt', { march: id });
  for (const unit of units.slice(0, units.length * WOUNDED)) {
    sequel.act('unit.edit', { unit: unit.id, hp: Math.ceil(maxHpOf(unit) / 2) });
  }
  const dice = SeededDice.fromSeed(13);
  for (const { id, polity } of units.slice(-units.length * MARCHING)) {
    const homes = war.all('place').filter((place) => place.polity === polity);
    const first = dice.roll(1, homes.length);
    const goal = [0, 1]
      .map((more) => homes[(first + more) % homes.length])
      .find((home) => home?.id !== war.get(id).place);
    if (goal) sequel.act('march.begin', { units: [id], to: goal.id, hexes: MARCH_HEXES });
  }
}
