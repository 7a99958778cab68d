import { bp } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { Panel } from '../../2-kit/Panel';
import { RuledList, RuledRow } from '../../2-kit/RuledList';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { CommanderLink } from '../tags/links';
import { PolityTag } from '../tags/PolityTag';
import { captiveCommands } from './commander-commands';

export function captivityInWords(war: War, { captor, ransom }: NonNullable<Commander['captivity']>): string {
  return `Held by ${captor ? war.get(captor).name : say('captors who serve no {polity}')} for a ransom of ${bp(ransom)}.`;
}

/** Those whom a polity holds or has lost; without a polity, every captive in the war. */
export function CaptivesPanel({ polity }: { polity?: Id<'polity'> }): ReactNode {
  const war = useWar();
  const captives = war
    .all('commander')
    .filter((each) => !polity || each.polity === polity || each.captivity?.captor === polity);
  return (
    <Panel title="Captives" flush>
      <RuledList
        empty={say(
          'Nobody is held. A commander may be taken when {a unit} is destroyed, or by Take captive on a commander’s card.',
        )}
      >
        {captives.map(
          (captive) =>
            captive.captivity && (
              <RuledRow
                key={captive.id}
                name={
                  <PolityTag id={captive.polity}>
                    <CommanderLink commander={captive} />
                  </PolityTag>
                }
                actions={captiveCommands(captive).map(({ label, unavailable, run }) => (
                  <Command
                    key={label}
                    size="compact-xs"
                    aria-label={`${label} ${labelOf(war, captive)}`}
                    unavailable={unavailable}
                    onClick={run}
                  >
                    {label}
                  </Command>
                ))}
              >
                {captivityInWords(war, captive.captivity)}
              </RuledRow>
            ),
        )}
      </RuledList>
    </Panel>
  );
}
