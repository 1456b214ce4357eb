// Runs each GoogleTest suite as a test here, so that they share the cores and the report with the rest.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { NATIVE } from '../../scripts/native.mjs';
import { root, run } from '../../scripts/shell.mjs';

const program = join(NATIVE, 'cpp/tests/springwater_tests');
const suites = run(program, ['--gtest_list_tests'], { stdio: 'pipe' }).match(/^\S+(?=\.(?: |$))/gm);

test.each(suites)('%s', async (suite) => {
  const options = { cwd: root, maxBuffer: 2 ** 28 };
  const { stdout } = await promisify(execFile)(
    program,
    ['--gtest_brief=1', `--gtest_filter=${suite}.*`],
    options,
  ).catch((error) => expect.fail(`${error.message}\n${error.stdout}`));
  expect(stdout).toMatch(/PASSED +\] [1-9]/);
});
