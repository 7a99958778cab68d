import { Text, UnstyledButton } from '@mantine/core';
import { IconMapPinOff } from '@tabler/icons-react';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { counted } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isMarching } from '@warledger/shared/3-war/forces/engagements';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { spotOf } from '@warledger/shared/3-war/realm/whereabouts';
import { type ReactNode, useMemo } from 'react';
import { IconCommand } from '../../../2-kit/buttons';
import { LongList } from '../../../2-kit/LongList';
import { Name } from '../../../2-kit/Name';
import { Panel } from '../../../2-kit/Panel';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { PolityTag } from '../../tags/PolityTag';
import { actOnMap } from '../act-on-map';
import { HexInput } from '../HexInput';
import { type Pinnable, putAt, toggleHeld, useHeld } from './pinning';
import classes from './pins.module.css';

interface Row {
  id: Pinnable;
  name: string;
  polity: Id<'polity'> | null;
  hex?: Hex;
}

export function PinPanel(): ReactNode {
  const war = useWar();
  const lines = useMemo(() => linesOf(war), [war]);
  const { held } = useHeld();
  const rows = lines.filter((line) => typeof line !== 'string');
  const [first, ...others] = rows.filter(({ id }) => held.includes(id));
  return (
    <Panel title="Pin places" fill flush>
      <p className={classes.prompt} role="status">
        {first ? (
          <>
            Click the hex for
            <b>
              <Name>{others.length > 0 ? counted(others.length + 1, say('{unit}')) : first.name}</Name>
            </b>
          </>
        ) : (
          <Text span inherit c="dimmed">
            {rows.length > 0
              ? say('Choose a name and click its hex, or type the hex. A place brings its {units} with it.')
              : 'Click a hex to pin your first place there.'}
          </Text>
        )}
      </p>
      <LongList label={say('Places and {units}')} items={lines} itemKey={keyOf} itemHeight={34}>
        {(line) =>
          typeof line === 'string' ? (
            <h3 className={`caption ${classes.heading}`}>{line}</h3>
          ) : (
            <PinRow {...line} isHeld={held.includes(line.id)} />
          )
        }
      </LongList>
    </Panel>
  );
}

/** Rows under their headings. */
function linesOf(war: War): (Row | string)[] {
  const places = war.all('place').toSorted((one, other) => one.name.localeCompare(other.name));
  const nowhere = war
    .all('unit')
    .filter((unit) => isUnderArms(unit) && !spotOf(war, unit) && !isMarching(war, unit.id));
  const units = nowhere.map((unit) => ({ id: unit.id, name: labelOf(war, unit), polity: unit.polity }));
  const under = (heading: string, rows: Row[]): (Row | string)[] => (rows.length > 0 ? [heading, ...rows] : []);
  return [
    ...under(
      'Places not on the map',
      places.filter(({ hex }) => !hex),
    ),
    ...under(say('{Units} that are nowhere yet'), units),
    ...under(
      'Places on the map',
      places.filter(({ hex }) => hex),
    ),
  ];
}

function keyOf(line: Row | string): string {
  return typeof line === 'string' ? line : line.id;
}

function PinRow({ id, name, polity, hex, isHeld }: Row & { isHeld: boolean }): ReactNode {
  return (
    <div className={classes.row} data-held={isHeld || undefined}>
      <UnstyledButton className={classes.name} aria-pressed={isHeld} onClick={() => toggleHeld(id)}>
        <PolityTag id={polity}>{name}</PolityTag>
      </UnstyledButton>
      {hex && (
        <IconCommand
          icon={IconMapPinOff}
          label={`Unpin ${name}`}
          onClick={() => actOnMap('place.unpin', { place: id as Id<'place'> })}
        />
      )}
      <HexInput size="xs" aria-label={`Hex of ${name}`} value={hex} onSettle={(typed) => putAt([id], typed)} />
    </div>
  );
}
