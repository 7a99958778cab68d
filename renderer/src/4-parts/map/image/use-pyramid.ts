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
  const [cut, setCut] = useState<Cut & { key?: string }>({});
  const fetch = useEffectEvent(async () => image && (await pyramidOf(image)));
  useEffect(() => {
    if (!key) return;
    let wanted = true;
    fetch()
      .then(
        (pyramid): Cut => ({ pyramid }),
        (error: Error): Cut => ({ pyramid: null, fault: error.message }),
      )
      .then((answer) => wanted && setCut({ ...answer, key }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return !key ? { pyramid: null } : cut.key === key ? cut : {};
}
