import { Checkbox, Input, Tooltip } from '@mantine/core';
import { bp } from '@warledger/shared/1-core/text/format';
import { outfitPrice } from '@warledger/shared/2-rules/catalogue/prices';
import type { Size } from '@warledger/shared/2-rules/model/sizes';
import type { ResourcePick } from '@warledger/shared/2-rules/model/troops';
import { resourcePickSchema } from '@warledger/shared/2-rules/model/troops';
import type { ReactNode } from 'react';
import { useRuleSet } from '../../3-session/mirror/hooks';
import classes from './army.module.css';
import { freshPick, PickDetails } from './PickDetails';

interface Props {
  size: Size;
  value: ResourcePick[];
  onChange: (value: ResourcePick[]) => void;
  error?: ReactNode;
  'data-path'?: string;
}

export function ResourcesField({ size, value, onChange, error, 'data-path': path }: Props): ReactNode {
  const ruleSet = useRuleSet();
  return (
    <fieldset className={classes.fieldset} data-path={path} tabIndex={-1}>
      <legend className="caption">Resources</legend>
      <div className={classes.resources}>
        {ruleSet.catalogue.resources.map((resource) => {
          const pick = value.find(({ key }) => key === resource.id);
          const price = outfitPrice(resource, pick ?? freshPick(resource), { size, resources: value });
          const toggle = (): void =>
            onChange(pick ? value.filter((each) => each !== pick) : [...value, freshPick(resource)]);
          return (
            <div key={resource.name} className={classes.resource}>
              <Tooltip label={resource.summary} refProp="rootRef" openDelay={500} position="top-start">
                <Checkbox label={resource.name} checked={pick !== undefined} onChange={toggle} />
              </Tooltip>
              {pick && (
                <PickDetails
                  entry={resource}
                  pick={pick}
                  onChange={(changed) => onChange(value.map((each) => (each === pick ? changed : each)))}
                />
              )}
              <span className={classes.price}>
                {(!pick || resourcePickSchema.safeParse(pick).success) && bp(price)}
              </span>
            </div>
          );
        })}
      </div>
      {error && <Input.Error size="sm">{error}</Input.Error>}
    </fieldset>
  );
}
