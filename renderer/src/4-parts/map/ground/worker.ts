import { runErrands } from '../errands';
import { engrave } from './engrave';

runErrands(engrave);
