import { FileButton } from '@mantine/core';
import { IconDeviceFloppy, IconFolderOpen } from '@tabler/icons-react';
import { attempt, type Result, refuse } from '@warledger/shared/1-core/values/result';
import { imagine } from '@warledger/shared/2-rules/counsel/imagined';
import type { Scenario } from '@warledger/shared/2-rules/forecast/scenario';
import { ruleSetIn } from '@warledger/shared/2-rules/rule-sets/rule-sets';
import { checkScenarioSize, readScenarioBytes } from '@warledger/shared/5-papers/scenarios/scenario-bytes';
import { writeScenario } from '@warledger/shared/5-papers/scenarios/write-scenario';
import { type ReactNode, useRef } from 'react';
import { Command } from '../../2-kit/buttons';
import { showFailure } from '../../2-kit/notices';
import { saveText } from '../../3-session/delivery/saving';
import { ruleSetInPlay } from '../../3-session/mirror/words';
import { imagineInstead } from './imagined/imagine-instead';

export function ScenarioFileButtons({ scenario }: { scenario: Result<Scenario> }): ReactNode {
  const forgetFile = useRef<() => void>(null);
  const open = async (file: File | null): Promise<void> => {
    if (file) await openScenario(file);
    // Otherwise the same file, once mended, could not be chosen again.
    forgetFile.current?.();
  };
  return (
    <>
      <FileButton accept=".json,application/json" resetRef={forgetFile} onChange={open}>
        {(props) => (
          <Command icon={IconFolderOpen} {...props}>
            Open scenario
          </Command>
        )}
      </FileButton>
      <Command
        icon={IconDeviceFloppy}
        unavailable={!scenario.ok && scenario.failure.message}
        onClick={() => scenario.ok && saveScenario(scenario.value)}
      >
        Save scenario
      </Command>
    </>
  );
}

async function openScenario(file: File): Promise<void> {
  const fits = attempt(() => checkScenarioSize(file.size));
  const bytes = fits.ok ? new Uint8Array(await file.arrayBuffer()) : new Uint8Array();
  const read = fits.ok ? attempt(() => ofThisGame(readScenarioBytes(bytes))) : fits;
  if (read.ok) await imagineInstead(imagine(read.value));
  else showFailure(`${file.name}: ${read.failure.message}`);
}

/** An imagined battle borrows from the campaign and can become one of its battles, so both must play one game. */
function ofThisGame(scenario: Scenario): Scenario {
  const [theirs, ours] = [ruleSetIn(scenario.state.setup), ruleSetInPlay()];
  if (theirs !== ours)
    refuse(
      `It is a ${theirs.name} scenario, and this campaign plays ${ours.name}. Open it in a ${theirs.name} campaign`,
    );
  return scenario;
}

function saveScenario(scenario: Scenario): Promise<boolean> {
  const [first, second] = scenario.state.setup.sides;
  return saveText(`${scenario.name ?? `${first.name} against ${second.name}`}.json`, writeScenario(scenario));
}
