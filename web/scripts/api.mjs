// Reports the public API: the TypeScript entries through API Extractor, and the C++ headers without their comments.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { root } from './shell.mjs';

const manifest = join(root, 'package.json');
const committed = join(root, 'docs/api-report');
const scratch = join(root, 'build/api');

/** @param {string} name @param {string} entry @returns {string} */
function reportTypes(name, entry) {
  const quiet = { default: { logLevel: ExtractorLogLevel.None } };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: manifest,
    configObject: {
      projectFolder: root,
      newlineKind: 'lf',
      mainEntryPointFilePath: join(root, entry.replace(/js$/, 'd.ts')),
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: 'nodenext', types: [], skipLibCheck: true },
          include: ['dist', 'web/src/pixi/peer.d.ts'],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: scratch,
        reportTempFolder: join(scratch, 'last'),
      },
      messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  return readFileSync(join(scratch, `${name}.api.md`), 'utf8');
}

/** @returns {string} */
function reportHeaders() {
  const folder = join(root, 'cpp/include/springwater');
  const code = readdirSync(folder)
    .sort()
    .map((file) => `// ${file}\n${readFileSync(join(folder, file), 'utf8').replace(/ *\/\/.*|^#.*/gm, '')}`);
  return `## The C++ headers\n\n\`\`\`cpp\n${code.join('').replace(/\n+/g, '\n')}\`\`\`\n`;
}

/** @returns {Map<string, string>} each report by its file name */
function reports() {
  mkdirSync(scratch, { recursive: true });
  /** @type {[string, string][]} */
  const entries = Object.entries(JSON.parse(readFileSync(manifest, 'utf8')).exports);
  const all = new Map([['native.api.md', reportHeaders()]]);
  for (const [path, entry] of entries.filter(([subpath]) => !/\.js(on)?$/.test(subpath))) {
    const name = path.slice(2).replace('/', '-') || 'springwater';
    all.set(`${name}.api.md`, reportTypes(name, entry));
  }
  return all;
}

/** @returns {string[]} what is amiss */
export function compareApi() {
  return [...reports()].flatMap(([file, text]) => {
    const path = join(committed, file);
    if (text.includes('(undocumented)')) return `${file} has a member with no doc comment`;
    return existsSync(path) && readFileSync(path, 'utf8') === text
      ? []
      : `${file} differs: run \`npm run api\`, and read the diff`;
  });
}

export function updateApi() {
  mkdirSync(committed, { recursive: true });
  for (const [file, text] of reports()) writeFileSync(join(committed, file), text);
}
