import { type Id, serialOf } from '@warledger/shared/campaign/ids';
import { isKind } from '@warledger/shared/campaign/records';
import type { LogLine, Scene } from '@warledger/shared/scenes/records';
import { useEffect, useState } from 'react';
import { host } from '../../host/host';
import { showFailure } from '../../kit/notices';

const PAGE = 200;

/** A scene's records of the log all lie between its own serial and its latest one's. */
async function readLog(scene: Id<'scene'>, last: Id<'sceneLog'> | null): Promise<LogLine[]> {
  const lines: LogLine[] = [];
  let afterSerial = serialOf(scene);
  while (last && afterSerial < serialOf(last)) {
    const page = await host.call('history.page', { kind: 'sceneLog', afterSerial, limit: PAGE });
    if (!page.ok) showFailure(page.failure.message);
    const logs = page.ok ? page.value.filter((record) => isKind(record, 'sceneLog')) : [];
    lines.push(...logs.flatMap((log) => (log.scene === scene ? log.lines : [])));
    afterSerial = serialOf(logs.at(-1)?.id ?? last);
  }
  return lines;
}

export function useSceneLog({ id, lastLog }: Scene): LogLine[] {
  const [lines, setLines] = useState<LogLine[]>([]);
  useEffect(() => {
    let wanted = true;
    void readLog(id, lastLog).then((read) => wanted && setLines(read));
    return () => {
      wanted = false;
    };
  }, [id, lastLog]);
  return lines;
}
