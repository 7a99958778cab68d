import { groundOf } from '@warledger/shared/3-war/map/chunks';
import { gmMapView } from '@warledger/shared/5-papers/map/gm-map-view';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { useDeferredValue, useMemo } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { BRUSH_TOOL } from '../../4-parts/map-editing/brush/brush-tool';
import { useToolState } from '../../4-parts/map-tools/tool-state';

/** Under the brush a stroke's ground shows at once, and the supply and routes that hang on it follow a frame later. */
export function useMapView(): MapView | undefined {
  const war = useWar();
  const later = useDeferredValue(war);
  const source = useToolState(({ tool }) => tool === BRUSH_TOOL.id) ? later : war;
  const view = useMemo(() => gmMapView(source), [source]);
  const ground = groundOf(war);
  return useMemo(() => (view && ground?.grid === view.ground.grid ? { ...view, ground } : view), [view, ground]);
}
