import { List, Text } from '@mantine/core';
import type { Concern } from '@warledger/shared/1-core/values/result';
import { confirm } from '../../2-kit/confirm';

const WORDS: Record<Concern, { title: string; verb: string; comfort: string }> = {
  rules: {
    title: 'The rules advise against this',
    verb: 'Overrule',
    comfort: 'You have the last word. The chronicle will note it as a ruling.',
  },
  loss: {
    title: 'Before you go ahead',
    verb: 'Go ahead',
    comfort: 'You can undo it, and the chronicle will keep this list.',
  },
};

export function askToOverrule(cautions: string[], concern: Concern): Promise<boolean> {
  const { title, verb, comfort } = WORDS[concern];
  return confirm({
    title,
    verb,
    body: (
      <>
        <List size="sm" spacing={4}>
          {[...new Set(cautions)].map((caution) => (
            <List.Item key={caution}>{caution}</List.Item>
          ))}
        </List>
        <Text size="sm" c="dimmed" mt="sm">
          {comfort}
        </Text>
      </>
    ),
  });
}
