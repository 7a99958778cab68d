import { type Id, serialOf } from '@warledger/shared/1-core/values/ids';
import { isKind } from '@warledger/shared/3-war/campaign/records';
import type { LogLine, Scene } from '@warledger/shared/3-war/scenes/records';
import { useEffect, useState } from 'react';
import { host } from '../../../1-base/host/host';
import { showFailure } from '../../../2-kit/notices';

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
