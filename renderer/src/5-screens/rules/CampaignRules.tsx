import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Panel } from '../../2-kit/Panel';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { ruleSetInPlay } from '../../3-session/mirror/words';
import { HouseRuleChoice, HouseRuleChoices } from '../../4-parts/rules/HouseRuleChoices';

const SCENE_OPTIONS = [
  {
    value: true,
    label: 'On',
    meaning: 'The player characters have scenes, ranks and auras, and can win victory points.',
  },
  { value: false, label: 'Off', meaning: 'Scenes, ranks and auras are hidden. Nothing is deleted.' },
];

const HEALING_OPTIONS = [
  {
    value: true,
    label: 'On',
    meaning: 'Each hurt {unit} at rest makes a Loyalty check each day, and heals twice as much on a pass.',
  },
  { value: false, label: 'Off', meaning: 'Rest alone heals, and no die is rolled.' },
];

const AUTO_RESOLVE_OPTIONS = [
  { value: false, label: 'Stop for me', meaning: 'Every meeting stops the clock, and you choose what comes of it.' },
  {
    value: true,
    label: 'Fight by themselves',
    meaning: 'They are fought and applied as time passes, and never where the players have {a unit} or a settlement.',
  },
];

export function CampaignRules(): ReactNode {
  const { houseRules, scenes, autoResolves = false, healingChecks = true } = useWar().settings;
  return (
    <>
      <Panel title={ruleSetInPlay().name}>
        <Text size="sm" c="dimmed" mb={4}>
          The first choice in each row is the default. A change holds from now on: a battle keeps the rules that it
          began under.
        </Text>
        <HouseRuleChoices rules={houseRules} onChange={(changed) => act('campaign.setHouseRules', changed)} />
        {ruleSetInPlay().upkeep.healingCheck === 'daily' && (
          <HouseRuleChoice
            name="Daily check to heal"
            options={HEALING_OPTIONS}
            value={healingChecks}
            onChange={(on) => act('campaign.setHealingChecks', { on })}
          />
        )}
      </Panel>
      <Panel title="Rules of War">
        <HouseRuleChoice
          name="Scenes and ranks"
          options={SCENE_OPTIONS}
          value={scenes}
          onChange={(on) => act('campaign.setScenes', { on })}
        />
      </Panel>
      <Panel title="The rest of the war">
        <HouseRuleChoice
          name="Battles without players"
          options={AUTO_RESOLVE_OPTIONS}
          value={autoResolves}
          onChange={(on) => act('campaign.setAutoResolve', { on })}
        />
      </Panel>
    </>
  );
}
