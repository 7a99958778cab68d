import { type Icon, IconFlagOff, IconMapPinOff, IconSwords } from '@tabler/icons-react';
import { counted, listed } from '@warledger/shared/1-core/text/format';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { undecidedMeetings } from '@warledger/shared/3-war/marches/meetings';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { spotName } from '@warledger/shared/3-war/realm/spots';
import { hexOf } from '@warledger/shared/3-war/realm/whereabouts';
import { type ReactNode, useEffect } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { PIN_TOOL_ID } from '../../4-parts/map-editing/pins/pinning';
import { takeUp } from '../../4-parts/map-tools/tool-state';
import { usePassing } from './head/passing-time';
import classes from './map-screen.module.css';
import { show } from './showing';

const MOST_SHOWN = 3;

interface Decision {
  key: string;
  spot: Spot;
  icon: Icon;
  words: string;
}

/** What waits on the GM, what the day brought, and what the map lacks. Each leads to where it is settled. */
export function Notices(): ReactNode {
  const war = useWar();
  const decisions = decisionsIn(war);
  const news = usePassing((passing) => (passing.news?.war === war ? passing.news.sentences : null));
  const lacking = lackingIn(war);
  return (
    <>
      {decisions.slice(0, MOST_SHOWN).map(({ key, spot, icon, words }) => (
        <Notice key={key} icon={icon} urgent words={words} onClick={() => attendTo(spot)} />
      ))}
      <div role="status" className={classes.news}>
        {news?.join(' ')}
      </div>
      {lacking && (
        <Notice icon={IconMapPinOff} words={`Not on the map: ${lacking}`} onClick={() => takeUp(PIN_TOOL_ID)} />
      )}
    </>
  );
}

/** Turns the map to the first decision that waits, and to the next when that is made. */
export function useTurnToDecisions(): void {
  const spot = decisionsIn(useWar())[0]?.spot;
  useEffect(() => void (spot && attendTo(spot)), [spot]);
}

function attendTo(spot: Spot): void {
  takeUp(null);
  show({ spot, units: [] });
}

function decisionsIn(war: War): Decision[] {
  const offers = war.all('siege').filter(({ offered }) => offered);
  return [
    ...undecidedMeetings(war).map(({ id, spot }) => ({
      key: id,
      spot,
      icon: IconSwords,
      words: `Meeting at ${spotName(war, spot)}`,
    })),
    ...offers.map(({ id, place }) => ({
      key: id,
      spot: place,
      icon: IconFlagOff,
      words: `${spotName(war, place)} offers to surrender`,
    })),
  ];
}

function lackingIn(war: War): string {
  const places = war.all('place').filter(({ hex }) => !hex).length;
  const units = war.all('unit').filter((unit) => isUnderArms(unit) && hexOf(war, unit) === null).length;
  return listed([
    ...(places > 0 ? [counted(places, 'place')] : []),
    ...(units > 0 ? [counted(units, say('{unit}'))] : []),
  ]);
}

interface Props {
  icon: Icon;
  words: string;
  urgent?: boolean;
  onClick: () => void;
}

function Notice({ icon: Emblem, words, urgent, onClick }: Props): ReactNode {
  return (
    <button type="button" className={classes.notice} data-urgent={urgent} title={words} onClick={onClick}>
      <Emblem size={16} aria-hidden />
      <span>{words}</span>
    </button>
  );
}
