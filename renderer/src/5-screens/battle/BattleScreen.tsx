import { Button } from '@mantine/core';
import { IconSwords } from '@tabler/icons-react';
import { idOf } from '@warledger/shared/1-core/values/ids';
import { battlesAt } from '@warledger/shared/3-war/forces/engagements';
import { planAt } from '@warledger/shared/3-war/meetings/choices';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link, Route, Switch, useSearchParams } from 'wouter';
import { navigate } from '../../1-base/routes/location';
import { Empty } from '../../2-kit/Empty';
import { Page } from '../../2-kit/Page';
import { act } from '../../3-session/mirror/act';
import { useRecord, useWar } from '../../3-session/mirror/hooks';
import { AftermathPage } from './aftermath/AftermathPage';
import { BattleList } from './BattleList';
import { BACK } from './back-link';
import { PlanPage } from './plan/PlanPage';
import { PlayPage } from './play/PlayPage';

export function BattleScreen(): ReactNode {
  return (
    <Switch>
      <Route path="/battle/new" component={NewBattle} />
      <Route path="/battle/:id">{({ id }) => <BattlePage key={id} id={id} />}</Route>
      <Route component={BattleList} />
    </Switch>
  );
}

/** Stores a plan at once, since there is no Save button; or turns to the battle that the place already has. */
function NewBattle(): ReactNode {
  const war = useWar();
  const [query] = useSearchParams();
  const place = useRecord(idOf('place').safeParse(query.get('place')).data);
  const asked = useRef(false);
  useEffect(() => {
    if (asked.current) return;
    asked.current = true;
    const turnTo = (id?: string): void => navigate(id ? `/battle/${id}` : '/battle', { replace: true });
    const [existing] = place ? battlesAt(war, place.id) : [];
    if (existing) turnTo(existing.id);
    else act('battle.plan', place ? planAt(war, place.id) : {}).then((done) => turnTo(done?.value));
  }, [war, place]);
  return null;
}

function BattlePage({ id }: { id: string }): ReactNode {
  const battle = useRecord(idOf('battle').safeParse(id).data);
  if (!battle) {
    return (
      <Page title="Battle" back={BACK}>
        <Empty
          icon={IconSwords}
          title="This battle is no longer here"
          action={
            <Button component={Link} to="/battle">
              All battles
            </Button>
          }
        >
          It was concluded, discarded or undone. A concluded battle’s report is under History.
        </Empty>
      </Page>
    );
  }
  if (battle.status === 'planned') return <PlanPage battle={battle} />;
  return battle.status === 'open' ? <PlayPage battle={battle} /> : <AftermathPage battle={battle} />;
}
