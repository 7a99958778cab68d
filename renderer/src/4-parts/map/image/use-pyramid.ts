import type { ViewImage } from '@warledger/shared/5-papers/map/map-view';
import { useEffect, useEffectEvent, useState } from 'react';
import { keyOf, type Pyramid } from './pieces';
import { pyramidOf } from './pyramid';

interface Cut {
  /** Undefined while it is being cut, and null if there is no image or it cannot be had. */
  pyramid?: Pyramid | null;
  fault?: string;
}

export function usePyramid(image: ViewImage | null): Cut {
  const key = image && keyOf(image);
  const explored = image !== null && 'pyramid' in image;
  const [cut, setCut] = useState<Cut & { key?: string; explored?: boolean }>({});
  const fetch = useEffectEvent(async () => image && (await pyramidOf(image)));
  useEffect(() => {
    if (!key) return;
    let wanted = true;
    fetch()
      .then(
        (pyramid): Cut => ({ pyramid }),
        (error: Error): Cut => ({ pyramid: null, fault: error.message }),
      )
      .then((answer) => wanted && setCut({ ...answer, key, explored }));
    return () => {
      wanted = false;
    };
  }, [key, explored]);
  // An explored image comes ready cut, so its forerunner stands in for one frame, and the map does not blink.
  const isAtHand = cut.key === key || (cut.explored && explored);
  return !key ? { pyramid: null } : isAtHand ? cut : {};
}
