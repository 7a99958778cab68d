#!/usr/bin/env node
import { openApp } from './open-app';

await openApp(process.argv[2]);
