import { Halt } from '@warledger/shared/campaign/result';
import { FILE_EXTENSION } from '@warledger/shared/journal/lines';
import { Command, CommanderError } from 'commander';
import { causeOf } from '../files/disk';
import { exportCampaign, newCampaign, showCampaign } from './campaigns';

export interface Terminal {
  out(text: string): void;
  err(text: string): void;
}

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
    const [first, ...rest] = args;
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
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: () => undefined });

  warledger
    .command('new <campaign>')
    .description('start a campaign from a roster, or the sample war')
    .option('--sample', 'the sample war')
    .action(async (path, options) => print(await newCampaign(path, options)));

  warledger
    .command('show <campaign>')
    .description('open and verify a campaign, writing nothing')
    .action(async (path) => print(await showCampaign(path)));

  warledger
    .command('export <campaign>')
    .description('write the file to share')
    .requiredOption('--to <file>', 'a file that does not exist yet')
    .action(async (path, { to }) => print(await exportCampaign(path, to)));

  return warledger;
}

function oneLine(error: unknown): string {
  const message = error instanceof Halt ? error.message : causeOf(error).replace(/^error: /, '');
  // A name from a file may hold line breaks, or codes that a terminal would obey.
  return `warledger: ${message}`.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
}
