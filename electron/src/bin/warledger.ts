#!/usr/bin/env node
import { runCli } from '../cli/program';
import { openApp } from './open-app';

process.exitCode = await runCli(process.argv.slice(2), openApp);
