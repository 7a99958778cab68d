import { Stack } from '@mantine/core';
import { IconFeather, IconPencil, IconPrinter } from '@tabler/icons-react';
import { bp, percent, signed } from '@warledger/shared/1-core/text/format';
import { reputeOf } from '@warledger/shared/3-war/government/repute';
import { MODIFIERS, RENOWNS, SCORE_NAMES } from '@warledger/shared/3-war/government/scores';
import { requireSheet, type Sheet } from '@warledger/shared/3-war/government/sheet';
import { FORMS } from '@warledger/shared/3-war/government/tables';
import { warningsOf } from '@warledger/shared/3-war/government/warnings';
import { chanceToPass } from '@warledger/shared/3-war/polity/checks';
import { ATTRIBUTES, type Polity } from '@warledger/shared/3-war/polity/records';
import type { ComponentProps, ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Cautions } from '../../../2-kit/Cautions';
import { Explained } from '../../../2-kit/Explained';
import { Panel } from '../../../2-kit/Panel';
import { Stat } from '../../../2-kit/Stat';
import { useWar } from '../../../3-session/mirror/hooks';
import { printPolitySheet } from '../../../4-parts/print/open';
import { CutOffPanel } from '../holdings/CutOffPanel';
import { EdictsInForce, openEdicts } from './EdictsInForce';
import { FieldsPanel } from './FieldsPanel';
import { FundsPanel } from './FundsPanel';
import { openCharacter, openKeepByHand, openRestoreOrder } from './government-dialogs';
import classes from './sheet.module.css';
import { TermsPanel } from './TermsPanel';

export function SheetTab({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const sheet = requireSheet(war, polity.id);
  const { government } = sheet;
  const warnings = warningsOf(war, sheet);
  return (
    <>
      <Panel
        title={`${government.alignment} ${FORMS.rows[government.form].name}`}
        actions={
          <>
            <Command icon={IconPencil} onClick={() => openCharacter(government)}>
              Alignment and government
            </Command>
            <Command onClick={() => openKeepByHand(polity)}>Keep by hand…</Command>
            <IconCommand icon={IconPrinter} label="Print the sheet" onClick={() => printPolitySheet(polity.id)} />
          </>
        }
      >
        <Figures sheet={sheet} />
      </Panel>
      {warnings.length > 0 && (
        <Panel
          title="Warnings"
          actions={sheet.anarchy && <Command onClick={() => openRestoreOrder(polity)}>Restore order…</Command>}
        >
          <Cautions cautions={warnings} />
        </Panel>
      )}
      <CutOffPanel polity={polity.id} also={['led']} />
      <div className={classes.columns}>
        <Stack gap={10}>
          <Panel
            title="Edicts"
            actions={
              <Command icon={IconFeather} onClick={() => openEdicts(government)}>
                Issue edicts
              </Command>
            }
          >
            <EdictsInForce sheet={sheet} />
          </Panel>
          <FundsPanel polity={polity} />
        </Stack>
        <Stack gap={10}>
          <TermsPanel polity={polity} />
          <FieldsPanel government={government} />
        </Stack>
      </div>
    </>
  );
}

function Figures({ sheet }: { sheet: Sheet }): ReactNode {
  const repute = reputeOf(useWar(), sheet);
  const { food } = sheet.government;
  return (
    <div className={classes.figures}>
      {ATTRIBUTES.map((attribute) => (
        <Headline
          key={attribute}
          label={SCORE_NAMES[attribute]}
          figure={sheet[attribute]}
          note={`Passes ${percent(chanceToPass(sheet, attribute))}`}
        />
      ))}
      <Headline
        label="Unrest"
        figure={sheet.unrest}
        note={
          sheet.unrestEachTurn.value > 0 && (
            <>
              <Explained label="Unrest each turn" figure={sheet.unrestEachTurn} format={signed} /> a turn
            </>
          )
        }
      />
      <Headline label="Size" figure={sheet.size} />
      <Headline label="Control DC" figure={sheet.controlDc} />
      <Headline
        label="Consumption"
        figure={sheet.consumption}
        note={food > 0 ? `${bp(food)} of food stored` : 'Armies aside'}
      />
      <Headline label="Revenue" figure={sheet.revenue} note="Besides taxes" />
      <hr />
      {MODIFIERS.map((modifier) => (
        <Headline key={modifier} label={SCORE_NAMES[modifier]} figure={repute[modifier]} format={signed} />
      ))}
      {RENOWNS.map((renown) => (
        <Headline key={renown} label={SCORE_NAMES[renown]} figure={repute[renown]} />
      ))}
    </div>
  );
}

function Headline({ note, ...explained }: ComponentProps<typeof Explained> & { note?: ReactNode }): ReactNode {
  return (
    <Stat label={explained.label} note={note}>
      <Explained {...explained} />
    </Stat>
  );
}
