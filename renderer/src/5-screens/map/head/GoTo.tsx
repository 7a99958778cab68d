import { Combobox, TextInput, useCombobox } from '@mantine/core';
import { IconMapSearch } from '@tabler/icons-react';
import { hexOfSpot } from '@warledger/shared/3-war/realm/spots';
import { type ReactNode, useEffect, useState } from 'react';
import { Name } from '../../../2-kit/Name';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { useToolState } from '../../../4-parts/map-tools/tool-state';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import { focusBoard } from '../board/Board';
import { selectionIn } from '../selection';
import { chosenBy, lookAt, show } from '../showing';
import { destinationsFor, whyNoDestination } from './destinations';
import classes from './head.module.css';

const FIELD_ID = 'map-go-to';

export function focusGoTo(): void {
  document.getElementById(FIELD_ID)?.focus();
}

/** Finds a hex, a place or a unit. With a tool in hand it only moves the cursor, so that Enter then uses the tool there. */
export function GoTo(): ReactNode {
  const war = useWar();
  const [typed, setTyped] = useState('');
  const list = useCombobox();
  const found = destinationsFor(war, typed);
  const { selectFirstOption } = list;
  useEffect(() => void (typed && selectFirstOption()), [typed, selectFirstOption]);

  const go = (key: string): void => {
    const chosen = chosenBy(war, key);
    const hex = chosen && hexOfSpot(war, selectionIn(war, chosen).spot);
    if (chosen && useToolState.getState().tool === null) show(chosen);
    else if (hex) lookAt(hex);
    focusBoard();
  };
  return (
    <Combobox store={list} width={300} position="bottom-start" shadow="md" onOptionSubmit={go}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          id={FIELD_ID}
          className={classes.goTo}
          aria-label={say('Go to a hex, place or {unit}')}
          aria-keyshortcuts="G"
          placeholder={say('Hex, place or {unit}')}
          leftSection={<IconMapSearch size={15} />}
          value={typed}
          onChange={({ currentTarget: { value } }) => {
            setTyped(value);
            if (value.trim()) list.openDropdown();
            else list.closeDropdown();
          }}
          onKeyDown={({ key }) => key === 'Escape' && focusBoard()}
          onBlur={() => {
            setTyped('');
            list.closeDropdown();
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label="Found on the map">
          {found.map(({ key, name, polity, where }) => (
            <Combobox.Option key={key} value={key} className={classes.found}>
              {polity === undefined ? name : <PolityTag id={polity}>{name}</PolityTag>}
              <Name>{where}</Name>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {found.length === 0 && <Combobox.Empty role="status">{whyNoDestination(war, typed)}</Combobox.Empty>}
      </Combobox.Dropdown>
    </Combobox>
  );
}
