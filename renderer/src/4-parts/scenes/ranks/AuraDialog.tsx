import { Badge, Group, Table } from '@mantine/core';
import { listed } from '@warledger/shared/1-core/text/format';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { AURA_IDS, AURAS, type AuraId } from '@warledger/shared/3-war/scenes/auras/auras';
import { lackedFor, rankOf } from '@warledger/shared/3-war/scenes/ranks/rank';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { Cautions } from '../../../2-kit/Cautions';
import { DialogButtons } from '../../../2-kit/DialogButtons';
import { openDialog, useCloseDialog } from '../../../2-kit/dialogs';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import classes from '../scenes.module.css';
import { openSheet } from './rank-dialogs';

export function openAuras(commander: Commander): void {
  void openDialog({ title: `An aura for ${commander.name}`, size: 860 }, <AuraChoice commander={commander} />);
}

function AuraChoice({ commander }: { commander: Commander }): ReactNode {
  const war = useWar();
  const close = useCloseDialog();
  const rank = rankOf(war, commander.id);
  const { alignment, size, kin } = rank.sheet;
  const auras = AURA_IDS.map((aura) => ({ aura, lacked: lackedFor(aura, rank) })).sort(
    (a, b) => a.lacked.length - b.lacked.length,
  );
  const choose = async (aura: AuraId): Promise<void> => {
    if (await act('rank.chooseAura', { commander: commander.id, aura })) close?.();
  };
  return (
    <>
      <Group justify="space-between" mb={6}>
        <div>
          Rating {rank.rating} · {alignment} · {size} {kin.toLowerCase()}
          <Cautions
            cautions={
              rank.aura && !rank.maySwap ? ['An aura can be changed only on promotion, unless you overrule that.'] : []
            }
          />
        </div>
        <Command onClick={() => openSheet(commander)}>Edit the character</Command>
      </Group>
      <Table>
        <Table.Tbody>
          {auras.map(({ aura, lacked }) => (
            <Table.Tr key={aura}>
              <Table.Td>
                <b>{AURAS[aura].name}</b>
                <div className={classes.quiet}>{AURAS[aura].summary}</div>
              </Table.Td>
              <Table.Td w={250}>
                {lacked.length > 0 ? (
                  <Cautions cautions={[`Needs ${listed(lacked)}`]} />
                ) : (
                  <Badge color="green">Qualifies</Badge>
                )}
              </Table.Td>
              <Table.Td w={90} ta="right">
                {aura === rank.aura ? (
                  <b>Chosen</b>
                ) : (
                  <Command
                    variant={lacked.length > 0 ? 'default' : 'filled'}
                    aria-label={`Choose ${AURAS[aura].name}`}
                    onClick={() => choose(aura)}
                  >
                    Choose
                  </Command>
                )}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <DialogButtons />
    </>
  );
}
