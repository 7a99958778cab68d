import { build } from '../../scripts/steps/build.js';

export default async function prepare(): Promise<void> {
  await build();
}
