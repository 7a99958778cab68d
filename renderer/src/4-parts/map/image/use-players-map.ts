import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { playersMapView } from '@warledger/shared/5-papers/map/players-map-view';
import { useEffect, useMemo, useState } from 'react';
import { withExploredImage } from './explored-image';

/** The players' map of a war, exactly as the display is sent it. The last image stands in while the next is cut. */
export function usePlayersMap(war: War | null): MapView | undefined {
  const view = useMemo(() => (war ? playersMapView(war) : undefined), [war]);
  const source = war && mapOf(war)?.image;
  const [cut, setCut] = useState<{ source: unknown; image: MapView['image'] }>();
  useEffect(() => {
    if (!view || !source) return;
    let wanted = true;
    void withExploredImage(view, source).then(({ image }) => wanted && setCut({ source, image }));
    return () => {
      wanted = false;
    };
  }, [view, source]);
  const image = source && cut?.source === source ? cut.image : null;
  return useMemo(() => view && { ...view, image }, [view, image]);
}
