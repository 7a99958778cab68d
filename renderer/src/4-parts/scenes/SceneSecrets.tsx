import { Alert, Checkbox, Stack } from '@mantine/core';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import { type SceneWords, secretsIn } from '@warledger/shared/5-papers/reports/scene-secrets';
import type { ReactNode } from 'react';
import { useIndexed } from '../../3-session/index/live-index';
import { useWar } from '../../3-session/mirror/hooks';

interface Props {
  /** As they stand in the form, which may not be saved yet. */
  words: SceneWords;
  scene?: Scene;
  onDisclose: (names: string[]) => void;
}

/** The secrets that a scene would give away, for the GM to keep or disclose one by one. */
export function SceneSecrets({ words, scene, onDisclose }: Props): ReactNode {
  const report = scene?.report;
  const fought = useIndexed('report', (index) => index.find('report', report ? [report] : []), [report])?.[0];
  const secrets = secretsIn(useWar(), words, scene, fought);
  if (secrets.length === 0) return null;
  return (
    <Alert color="orange" p="xs" role="status" title="This scene tells of someone whom the players do not know">
      <Checkbox.Group
        label="Unless you tick a name, the players read “[unknown]” in its place, and are not told how its bearer fared."
        labelProps={{ fw: 400 }}
        value={words.disclosed ?? []}
        onChange={onDisclose}
      >
        <Stack gap={4} mt={6}>
          {secrets.map((name) => (
            <Checkbox key={name} value={name} label={`Let the players read of ${name}`} />
          ))}
        </Stack>
      </Checkbox.Group>
    </Alert>
  );
}
