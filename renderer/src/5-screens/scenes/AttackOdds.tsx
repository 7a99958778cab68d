import type { Figure } from '@warledger/shared/1-core/figures/figure';
import { signed } from '@warledger/shared/1-core/text/format';
import { faceNeeded } from '@warledger/shared/3-war/scenes/d20';
import type { ReactNode } from 'react';
import { Explained } from '../../2-kit/Explained';

/** An attack before its roll, such as "+4 against AC 15, hits on 11+". */
export function AttackOdds({ attack, ac }: { attack: Figure; ac: Figure }): ReactNode {
  const face = faceNeeded(attack, ac);
  return (
    <span>
      <b>
        <Explained label="Attack" figure={attack} format={signed} />
      </b>{' '}
      against AC <Explained label="AC" figure={ac} />, hits on <b>{face === 20 ? face : `${face}+`}</b>
    </span>
  );
}
