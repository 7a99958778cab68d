import { readNumber } from '@warledger/shared/1-core/text/read-number';
import { MAX_BP, whole } from '@warledger/shared/1-core/values/fields';
import { DEFAULT_TRIALS, forecast, MAX_TRIALS } from '@warledger/shared/2-rules/forecast/forecaster';
import { ruleSetIdField, ruleSetIn, USUAL_RULE_SET } from '@warledger/shared/2-rules/rule-sets/rule-sets';
import { DAYS_IN_WEEK, MAX_WEEKS_AT_ONCE } from '@warledger/shared/3-war/calendar/dates';
import { rosterSummary } from '@warledger/shared/5-papers/roster/summary';
import { checkScenarioSize, readScenarioBytes } from '@warledger/shared/5-papers/scenarios/scenario-bytes';
import { FILE_EXTENSION } from '@warledger/shared/6-app/journal/lines';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../../package.json';
import { causeOf, readWhole } from '../files/disk';
import { advanceCampaign, exportCampaign, newCampaign, showCampaign, showToPlayers } from './campaigns';
import { rosterIn } from './roster';
import { ruleNames } from './rules';

interface Terminal {
  out(text: string): void;
  err(text: string): void;
}

const MAX_SEED = 2 ** 32 - 1;
const ROSTER_OPTIONS = ['roster', 'treasury', 'income', 'encoding', 'sheet'];

const STANDARD_STREAMS: Terminal = {
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
};

/** Prints one JSON value, or one line that says what went wrong. Returns the exit code. */
export async function runCli(
  args: string[],
  openApp: (file?: string) => Promise<void>,
  terminal = STANDARD_STREAMS,
): Promise<number> {
  try {
    const [first, ...rest] = args.filter((arg) => arg !== '--');
    if (first === undefined || (rest.length === 0 && first.toLowerCase().endsWith(FILE_EXTENSION)))
      await openApp(first);
    else await program(terminal).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    terminal.err(`${oneLine(error)}\n`);
    return 1;
  }
}

function program(terminal: Terminal): Command {
  const print = (value: unknown): void => terminal.out(`${JSON.stringify(value, null, 2)}\n`);
  const warledger = new Command('warledger')
    .description(`With no subcommand, or with only a ${FILE_EXTENSION} file, opens the app.`)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: () => undefined });

  warledger
    .command('roster <file>')
    .description('read a roster as the app’s import does, and derive its figures')
    .addOption(encodingOption())
    .addOption(sheetOption())
    .addOption(rulesOption())
    .action(async (path, options) => {
      const { rows, remarks } = await rosterIn(path, options);
      for (const remark of remarks) terminal.err(`${oneLine(remark)}\n`);
      print(rows.map(rosterSummary));
    });

  warledger
    .command('new <campaign>')
    .description('start a campaign from a roster or a setting, or the sample war')
    .option('--roster <file>', 'one polity, with these units already raised')
    .option('--treasury <BP>', 'its treasury', wholeNumber(0, MAX_BP))
    .option('--income <BP>', 'its weekly income', wholeNumber(0, MAX_BP))
    .addOption(encodingOption())
    .addOption(sheetOption())
    .addOption(rulesOption())
    .addOption(new Option('--setting <file>', 'a war’s opening position').conflicts([...ROSTER_OPTIONS, 'rules']))
    .addOption(new Option('--sample', 'the rule set’s sample war').conflicts([...ROSTER_OPTIONS, 'setting']))
    .action(async (path, options) => print(await newCampaign(path, options)));

  warledger
    .command('show <campaign>')
    .description('open and verify a campaign, writing nothing')
    .option('--players', 'print all that the table display is sent, and nothing else')
    .action(async (path, { players }) => print(await (players ? showToPlayers : showCampaign)(path)));

  warledger
    .command('advance <campaign>')
    .description('pass time with the default choices')
    .option('--weeks <count>', 'close so many weeks, stopping for nothing', wholeNumber(0, MAX_WEEKS_AT_ONCE))
    .addOption(
      new Option('--days <count>', 'pass so many days, or fewer if a meeting stops the clock')
        .argParser(wholeNumber(0, MAX_WEEKS_AT_ONCE * DAYS_IN_WEEK))
        .conflicts('weeks'),
    )
    .action(async (path, span) => print(await advanceCampaign(path, span)));

  warledger
    .command('export <campaign>')
    .description('write the file to share')
    .requiredOption('--to <file>', 'a file that does not exist yet')
    .action(async (path, { to }) => print(await exportCampaign(path, to)));

  warledger
    .command('forecast <scenario>')
    .description('play a scenario file many times, and count the outcomes')
    .option('--trials <count>', 'how many times', wholeNumber(1, MAX_TRIALS), DEFAULT_TRIALS)
    .option('--seed <number>', 'the same seed gives the same counts', wholeNumber(0, MAX_SEED), 1)
    .action(async (path, options) => {
      const { state, plan } = readScenarioBytes(await readWhole(path, checkScenarioSize));
      print(forecast(state, plan, options));
    });

  warledger
    .command('rules')
    .description('list the catalogue')
    .addOption(rulesOption())
    .action(({ rules }) => print(ruleNames(ruleSetIn({ ruleSet: rules }))));

  return warledger;
}

function rulesOption(): Option {
  return new Option('--rules <name>', 'the rule set').choices(ruleSetIdField.options).default(USUAL_RULE_SET.id);
}

function encodingOption(): Option {
  return new Option('--encoding <name>', 'a text roster’s encoding, such as windows-1250');
}

function sheetOption(): Option {
  return new Option('--sheet <name>', 'the workbook’s sheet that holds the roster');
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const parsed = whole(least, most).safeParse(readNumber(text) ?? text);
    if (!parsed.success) throw new InvalidArgumentError(`${parsed.error.issues[0]?.message}, such as 12 or 2,000.`);
    return parsed.data;
  };
}

function oneLine(error: unknown): string {
  const message = error instanceof CommanderError ? error.message.replace(/^error: /, '') : causeOf(error);
  // A name from a file may hold line breaks, or codes that a terminal would obey.
  return `warledger: ${message}`.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
}
