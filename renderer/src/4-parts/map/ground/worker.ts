import { answerJobs } from '../worker-queue';
import { engrave } from './engrave';

answerJobs(engrave);
