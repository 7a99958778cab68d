import { weeksClosedBy } from '@warledger/shared/3-war/calendar/dates';
import { Campaign } from '@warledger/shared/3-war/campaign/campaign';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { presentRecords } from '@warledger/shared/6-app/journal/weeks';

/** The slider's ends. `opening` is the war before its file's first week, and `today` is one past the last to have closed. */
export function weeksToReplay(war: War): { opening: number; today: number } {
  return { opening: weeksClosedBy(war.settings.volume?.day ?? 0), today: weeksClosedBy(war.day) + 1 };
}

export function whyNoReplay(war: War): string | null {
  const { opening, today } = weeksToReplay(war);
  return today - opening > 1 ? null : 'There is nothing to replay until a week has closed';
}

/** A week from before the war had its map, laid on today's: each place is where it is pinned, with those who stood in it. */
export function onTodaysMap(past: War, today: War): War {
  const war = new Campaign(presentRecords(past));
  const places = past.all('place').flatMap((place) => {
    const hex = today.find(place.id)?.hex;
    return hex ? { ...place, hex } : [];
  });
  const land = today.all('chunk').map((chunk) => ({ ...chunk, claims: [] }));
  war.apply({ put: [...today.all('map'), ...land, ...places], del: [] });
  return war;
}
