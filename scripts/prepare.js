// npm runs this before it packs, after a plain `npm install`, and twice when it installs from a git URL.
import { execSync, spawnSync } from 'node:child_process';
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;

/** `pnpm install` and `pnpm add` are a developer's, who builds when ready. */
const isPnpmInstall =
  env.npm_config_user_agent?.startsWith('pnpm') && !/^(?:pack|publish)$/.test(env.npm_command ?? '');
/** From a git URL, npm first runs `npm install` in a clone, and then packs that. One build is enough. */
const isFirstOfTwo = env._PACOTE_NO_PREPARE_ !== undefined && realpathSync(env.INIT_CWD ?? '.') === realpathSync('.');

/**
 * That first install inherits `--global`, and so puts a link to the clone where the package is about to be unpacked.
 * The clone is then deleted, and the package with it (npm/cli#3692). This puts the empty folder back.
 */
function undoGlobalLink() {
  const place = join(execSync('npm root', { encoding: 'utf8' }).trim(), 'mountscope');
  const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(place) !== realpathSync('.')) return;
  unlinkSync(place);
  mkdirSync(place);
}

function build() {
  // What the outer command was told about where and whether to install is not meant for the build's tools.
  const own = Object.entries(env).filter(([name]) => !/^npm_config_(?:global|location|dry_run|json|omit)$/i.test(name));
  // Standard output is the outer command's: `npm pack` prints the tarball's name there.
  const { status } = spawnSync('npm run build', { shell: true, stdio: ['ignore', 2, 2], env: Object.fromEntries(own) });
  process.exitCode = status ?? 1;
}

if (isFirstOfTwo) undoGlobalLink();
else if (!isPnpmInstall) build();
