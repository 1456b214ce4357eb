import { installDependencies } from './dependencies.mjs';
import { buildModule } from './module.mjs';
import { findToolchain } from './toolchain.mjs';

/**
 * From a fresh clone to a built dist/.
 * @param {{ installed?: boolean }} [state] whether the npm dependencies are known to be there
 * @returns {Promise<import('./toolchain.mjs').Toolchain>}
 */
export async function setUp({ installed = false } = {}) {
  if (!installed) installDependencies();
  const toolchain = findToolchain();
  buildModule(toolchain);
  // Only now, since it imports from the dependencies.
  const { buildPackage } = await import('./package.mjs');
  await buildPackage();
  return toolchain;
}
