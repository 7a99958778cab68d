import { FileButton } from '@mantine/core';
import { IconDeviceFloppy, IconFolderOpen } from '@tabler/icons-react';
import { attempt, type Result } from '@warledger/shared/campaign/result';
import { imagine, keptApart } from '@warledger/shared/counsel/imagined';
import type { Scenario } from '@warledger/shared/forecast/read-scenario';
import { checkScenarioSize, readScenarioBytes } from '@warledger/shared/forecast/scenario-bytes';
import { writeScenario } from '@warledger/shared/forecast/write-scenario';
import { type ReactNode, useRef } from 'react';
import { navigate } from '../app/location';
import { saveText } from '../host/saving';
import { Command } from '../kit/buttons';
import { showFailure } from '../kit/notices';
import { useSession } from '../session/session';
import { setImagined } from './imagined/store';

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

export function imagineScenario(scenario: Scenario): void {
  setImagined(keptApart(imagine(scenario), useSession.getState().war.all('rule')));
  navigate('/forecast/imagined');
}

async function openScenario(file: File): Promise<void> {
  const fits = attempt(() => checkScenarioSize(file.size));
  const bytes = fits.ok ? new Uint8Array(await file.arrayBuffer()) : new Uint8Array();
  const read = fits.ok ? attempt(() => readScenarioBytes(bytes)) : fits;
  if (read.ok) imagineScenario(read.value);
  else showFailure(`${file.name}: ${read.failure.message}`);
}

function saveScenario(scenario: Scenario): Promise<boolean> {
  const [first, second] = scenario.state.setup.sides;
  return saveText(`${scenario.name ?? `${first.name} against ${second.name}`}.json`, writeScenario(scenario));
}
