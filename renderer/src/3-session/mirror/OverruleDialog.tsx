import { List, Text } from '@mantine/core';
import { confirm } from '../../2-kit/confirm';

export function askToOverrule(cautions: string[]): Promise<boolean> {
  return confirm({
    title: 'The rules advise against this',
    verb: 'Overrule',
    body: (
      <>
        <List size="sm" spacing={4}>
          {[...new Set(cautions)].map((caution) => (
            <List.Item key={caution}>{caution}</List.Item>
          ))}
        </List>
        <Text size="sm" c="dimmed" mt="sm">
          You have the last word. The chronicle will note it as a ruling.
        </Text>
      </>
    ),
  });
}
