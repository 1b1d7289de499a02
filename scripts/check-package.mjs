import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, run } from './setup.mjs';

/**
 * Commits a copy of the working tree, so that the check covers uncommitted changes too.
 * @param {string} folder
 */
function snapshot(folder) {
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = execFileSync('git', list, { cwd: root, encoding: 'utf8' }).split('\0');
  for (const file of files.filter((path) => path && existsSync(join(root, path)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const settings = ['user.name=test', 'user.email=test@localhost', 'commit.gpgsign=false'];
  for (const args of [
    ['init', '--quiet'],
    ['add', '.'],
    ['commit', '--quiet', '-m', 'Snapshot'],
  ]) {
    run('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd: folder });
  }
}

/** Installs the root package from a git URL into a new project, and runs and type-checks a job. */
export function checkPackage() {
  const folder = mkdtempSync(join(tmpdir(), 'lazuli-package-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const repository = join(folder, 'repository');
  const cwd = join(folder, 'project');
  snapshot(repository);
  cpSync(join(root, 'scripts', 'consumer'), cwd, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }\n');

  const url = `git+${pathToFileURL(repository)}`;
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', url], { cwd });
  run(process.execPath, ['job.mjs'], { cwd });
  const tuning = ['--backend=cpu', '--template=cpu-reduce-across', '--parameter=lanes'];
  run('npm', ['exec', '--no', '--', 'lazuli', 'tune', ...tuning, '--out=profiles.json'], { cwd });
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  const strict = [
    '--strict',
    '--checkJs',
    '--noEmit',
    '--module',
    'nodenext',
    '--target',
    'es2022',
  ];
  const nodeTypes = ['--typeRoots', join(root, 'node_modules', '@types'), '--types', 'node'];
  run(process.execPath, [tsc, ...strict, ...nodeTypes, 'job.mjs'], { cwd });
}
