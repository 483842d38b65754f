// npm runs this before it packs, after a plain `npm install`, and twice when it installs from a git URL.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { env } = process;

/** `pnpm install` and `pnpm add` are a developer's, who builds when ready. */
const isPnpmInstall =
  env.npm_config_user_agent?.startsWith('pnpm') && !/^(?:pack|publish)$/.test(env.npm_command ?? '');
/** From a git URL, npm first runs `npm install` in its clone, and then packs that. One build is enough. */
const isFirstOfTwo = env._PACOTE_NO_PREPARE_ !== undefined && realpathSync(env.INIT_CWD ?? '.') === realpathSync('.');

if (!isPnpmInstall && !isFirstOfTwo) {
  // Whatever the outer command was told about where and whether to install is not meant for the build's tools.
  const own = Object.entries(env).filter(([name]) => !/^npm_config_(?:global|location|dry_run|json|omit)$/i.test(name));
  // Standard output is the outer command's: `npm pack` prints the tarball's name there.
  const build = spawnSync('npm run build', { shell: true, stdio: ['ignore', 2, 2], env: Object.fromEntries(own) });
  process.exitCode = build.status ?? 1;
}
