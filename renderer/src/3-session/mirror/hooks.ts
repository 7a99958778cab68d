import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Result } from '@warledger/shared/1-core/values/result';
import type { RuleSet } from '@warledger/shared/2-rules/model/rule-set';
import type { DraftOptions } from '@warledger/shared/3-war/campaign/draft';
import type { PresentKind, RecordOf } from '@warledger/shared/3-war/campaign/records';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { ActionName, InputOf, ValueOf } from '@warledger/shared/6-app/registry/actions';
import { type Performed, perform } from '@warledger/shared/6-app/registry/perform';
import { useMemo } from 'react';
import { useSession } from './session';

/** The present records. The value is new after every action. */
export function useWar(): War {
  return useSession((session) => session.war);
}

export function useRuleSet(): RuleSet {
  return useSession((session) => ruleSetOf(session.war));
}

export function useAll<K extends PresentKind>(kind: K): readonly RecordOf<K>[] {
  return useSession((session) => session.war.all(kind));
}

/** Undefined once the record is gone, as after an undo: a screen must allow for that. */
export function useRecord<K extends PresentKind>(id: Id<K> | null | undefined): RecordOf<K> | undefined {
  return useSession((session) => (id ? session.war.find(id) : undefined));
}

/** What an action would do, by the same code that will do it. */
export function usePreview<N extends ActionName>(
  name: N,
  input: InputOf<N>,
  options?: DraftOptions,
): Result<Performed<ValueOf<N>>> {
  const war = useWar();
  const asked = JSON.stringify({ input, options });
  return useMemo(() => {
    const settled = JSON.parse(asked) as { input: InputOf<N>; options?: DraftOptions };
    return perform(war, name, settled.input, settled.options);
  }, [war, name, asked]);
}
