import { Campaign } from '@warledger/shared/3-war/campaign/campaign';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Moment } from '@warledger/shared/6-app/journal/replay';
import { presentRecords } from '@warledger/shared/6-app/journal/weeks';
import { useEffect, useMemo, useState } from 'react';
import { host } from '../../../1-base/host/host';
import { useWar } from '../../../3-session/mirror/hooks';
import { Mirror } from '../../../3-session/mirror/session';

interface Past {
  moment: Moment;
  war: War;
  fault?: string;
}

/** The war at a moment, or at the last one that was fetched while that is on its way. */
export function usePast(wanted: Moment): Past {
  const present = useWar();
  const [past, setPast] = useState<Past>({ moment: null, war: present });
  const seek = useMemo(() => seeker(present, setPast), [present]);
  useEffect(() => seek(wanted), [seek, wanted]);
  return past;
}

/**
 * Moves a copy of the present from week to week, one request at a time, so that a slider dragged across ten years
 * skips the weeks that it has already passed. Each call returns the way to lose interest.
 */
function seeker(present: War, show: (past: Past) => void): (moment: Moment) => () => void {
  const copy = new Campaign(presentRecords(present));
  let at: Moment = null;
  let wanted: Moment | undefined;
  let seeking = false;

  async function catchUp(): Promise<void> {
    seeking = true;
    while (wanted !== undefined && wanted !== at) {
      const to = wanted;
      const reply = await host.call('history.between', { from: at, to });
      if (wanted === undefined) break;
      if (!reply.ok) {
        show({ moment: at, war: new Mirror(copy), fault: reply.failure.message });
        break;
      }
      copy.apply(reply.value);
      at = to;
      show({ moment: at, war: new Mirror(copy) });
    }
    seeking = false;
  }

  return (moment) => {
    wanted = moment;
    if (moment === at) show({ moment, war: new Mirror(copy) });
    if (!seeking) catchUp();
    return () => {
      wanted = undefined;
    };
  };
}
