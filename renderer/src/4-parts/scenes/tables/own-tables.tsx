import { Group, Stack } from '@mantine/core';
import { IconPencil, IconPlus, IconRestore, IconX } from '@tabler/icons-react';
import { signed } from '@warledger/shared/1-core/text/format';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import { rankNamesOf } from '@warledger/shared/3-war/scenes/ranks/rank';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { openDialog } from '../../../2-kit/dialogs';
import { act } from '../../../3-session/mirror/act';
import { useAll, useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { FieldRow } from '../../forms/FieldRow';
import { NumberField, TextField } from '../../forms/fields';
import { InputForm } from '../../forms/InputForm';
import { PolityTag } from '../../tags/PolityTag';
import { openRankNames } from '../ranks/rank-dialogs';
import classes from '../scenes.module.css';

function openNewModifier(): void {
  void openDialog(
    { title: 'Add a morale modifier' },
    <InputForm action="sceneTable.addMoraleModifier" initial={{ name: '', amount: -2 }} submit="Add it">
      <FieldRow>
        <TextField path="name" label="Situation" data-autofocus />
        <NumberField path="amount" label="Modifier" />
      </FieldRow>
    </InputForm>,
  );
}

export function MoraleModifiers(): ReactNode {
  return (
    <Stack gap={6} maw={620} align="stretch">
      <div>
        Situations that you can then tick on any creature or squad in a scene.
        <div className={classes.quiet}>Source: your own, since the book’s table was not found</div>
      </div>
      {useAll('moraleModifier').map(({ id, name, amount }) => (
        <Group key={id} gap={8} wrap="nowrap">
          <span style={{ flex: 1 }}>{name}</span>
          <b>{signed(amount)}</b>
          <IconCommand
            icon={IconX}
            label={`Remove ${name}`}
            onClick={() => act('sceneTable.removeMoraleModifier', { modifier: id })}
          />
        </Group>
      ))}
      <Group>
        <Command icon={IconPlus} onClick={openNewModifier}>
          Add a modifier
        </Command>
      </Group>
    </Stack>
  );
}

export function PolityRanks(): ReactNode {
  const war = useWar();
  return (
    <Stack gap={8}>
      <div>{say('What each {polity} calls the ratings from 0 to 7.')}</div>
      {politiesOf(war).map(({ id, name }) => (
        <Group key={id} gap={4} wrap="nowrap">
          <div style={{ flex: 1, minWidth: 0 }}>
            <b>
              <PolityTag id={id} />
            </b>
            <div className={classes.quiet}>{rankNamesOf(war, id).join(' · ')}</div>
          </div>
          <IconCommand
            icon={IconPencil}
            label={`Name the ranks of ${name}`}
            onClick={() => openRankNames(war.get(id))}
          />
          <IconCommand
            icon={IconRestore}
            label={`Give ${name} the usual names`}
            unavailable={!war.all('rankNames').some(({ polity }) => polity === id) && 'It has the usual names'}
            onClick={() => act('rank.setNames', { polity: id, names: null })}
          />
        </Group>
      ))}
    </Stack>
  );
}
