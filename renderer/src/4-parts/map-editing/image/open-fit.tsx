import type { Layout } from '@warledger/shared/1-core/hexes/grid';
import { type MapImage, mapOf, type WarMap } from '@warledger/shared/3-war/map/records';
import { fitAcross } from '@warledger/shared/3-war/map-editing/image/fitting';
import type { ImageSize } from '@warledger/shared/3-war/map-editing/image/picture';
import { openDialog } from '../../../2-kit/dialogs';
import { showFailure } from '../../../2-kit/notices';
import { useSession } from '../../../3-session/mirror/session';
import { chooseImage } from './ChooseImage';
import { FitForm } from './FitForm';
import { type FitValues, fitValuesOf } from './fit-values';
import { type ChosenImage, readStoredImage } from './read-image';

/** Begins a map with an image, or gives a map a new one. */
export async function openMapImage(file?: File): Promise<void> {
  const chosen = await chooseImage(file);
  if (chosen) openFit(chosen);
}

export async function openRefit(image: MapImage): Promise<void> {
  const read = await readStoredImage(image);
  if (read.ok) openFit(read.value);
  else showFailure(read.failure.message);
}

function openFit(chosen: ChosenImage): void {
  const start = firstValues(mapOf(useSession.getState().war), chosen.stored);
  openDialog({ title: 'Fit the grid', size: 1600 }, <FitForm chosen={chosen} start={start} />);
}

const FIRST_LAYOUT: Layout = { top: 'flat', offset: 'even' };
const FIRST_COLUMNS = 30;

/** A new image is most often the old one redrawn, so the grid starts where it lay on that. */
function firstValues(map: WarMap | undefined, size: ImageSize): FitValues {
  if (!map) {
    const fit = fitAcross(FIRST_LAYOUT, size, FIRST_COLUMNS);
    return { grid: { ...FIRST_LAYOUT, columns: null, rows: null }, ...fitValuesOf(FIRST_LAYOUT, fit) };
  }
  const { grid, image } = map;
  if (!image) return { grid, ...fitValuesOf(grid, fitAcross(grid, size, grid.columns)) };
  const times = size.width / image.width;
  const { x, y, scaleX, scaleY } = image.fit;
  return { grid, ...fitValuesOf(grid, { x: x * times, y: y * times, scaleX: scaleX * times, scaleY: scaleY * times }) };
}
