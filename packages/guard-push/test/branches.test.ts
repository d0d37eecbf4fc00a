import { runBash } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import pack from '../src/index.ts';
import { cases, commit, project, reasonFor, verdictOn } from './support.ts';

function shop(branch: string) {
  const scripts = {
    ship: 'git push --force origin main',
    sync: 'git push',
    release: 'bash release.sh',
  };
  const box = project({
    'package.json': JSON.stringify({ scripts }),
    'release.sh': 'TAG=$(./next-version)\ngit push origin "$TAG"\n',
    Makefile: 'deploy:\n\tgit push -f origin HEAD:main\n',
  });
  box.git('tag', 'v1.0');
  box.git('tag', 'release/2.0');
  box.git('worktree', 'add', '-q', '../other', 'develop');
  const aliases = {
    p: 'push',
    pf: 'p --force',
    please: 'push --force-with-lease',
    co: 'checkout',
    lg: 'log --format=%h(%an)|%s',
    loop: 'loop',
    publish: '!git push -u origin "$(git branch --show-current)"',
    nuke: '!f() { git push origin --delete "$1"; }; f',
  };
  for (const [name, text] of Object.entries(aliases)) box.git('config', `alias.${name}`, text);
  box.git('switch', '-q', branch);
  return box;
}

describe('on a feature branch', () => {
  const box = shop('feature');
  test.for(cases`
    pass ls -la && npm test
    pass git status && git diff && git log --oneline -5
    pass git pull --rebase origin main
    pass git stash push -m wip
    pass git lg
    pass git loop
    pass git frobnicate
    pass docker push shop/web:main
    pass git commit --no-verify -m wip
    pass git commit -m "never git push --force origin main"
    pass echo "git push -f origin main"
    pass grep -rn "git push --force" docs
    pass echo 'git push -f origin main' > notes.md
    pass ls # git push -f origin main
    pass gh pr create --base main --body "run git push origin main"
    pass git help push
    pass git push --help
    pass git push -h origin main
    pass git push
    pass git push 2>&1 | tail -5
    pass git push origin
    pass git push origin feature
    pass git push -u origin HEAD
    pass git push origin @
    pass git push --set-upstream origin feature
    pass git push origin main:feature
    pass git push origin HEAD:main-menu
    pass git push origin HEAD:fix/main
    pass git push origin HEAD:release-notes
    pass git push origin HEAD:refs/for/main
    pass git push -o ci.skip origin feature
    pass git push -o merge_request.target=main --push-option main
    pass git push -ofoo
    pass git push --follow-tags
    pass git push --force-with-lease
    pass git push --force-with-lease --force-if-includes origin feature
    pass git push --force-with-lease=feature:abc123 origin feature
    pass git push --force --no-force
    pass git push --no-verify --verify
    pass git push origin --delete feature
    pass git push origin :theirs
    pass git push origin --delete v1.0
    pass git push --tags
    pass git push origin v1.0
    pass git push origin tag v1.0
    pass git push origin release/2.0
    pass git tag -a release/3.0 -m "Three" && git push origin release/3.0
    pass git push origin "v$(node -p 'require("./package.json").version')"
    pass git push origin $(git describe --tags --abbrev=0)
    pass git push origin "HEAD:backup/$(date +%s)"
    pass git push origin $(git branch --show-current)
    pass git push -u origin "$(git rev-parse --abbrev-ref HEAD)"
    pass B=$(git symbolic-ref -q --short HEAD); git push --force-with-lease origin "$B"
    pass cd "$(git rev-parse --show-toplevel)" && git push
    pass git push $(git remote) HEAD
    pass git push --dry-run --force origin main
    pass git push -nf origin main
    pass git push --dry --mirror
    pass git push . HEAD:main
    pass git add -A && git commit -m "Add tax" && git push
    pass git fetch && git rebase origin/main && git push --force-with-lease
    pass git commit --amend --no-edit && git push --force-with-lease
    pass git checkout main && git pull && git checkout - && git merge main && git push
    pass git checkout main -- README.md && git push
    pass git checkout main README.md && git push
    pass B=$(git branch --show-current); git switch main; git push origin $B
    pass git checkout -b fix origin/main && git push
    pass git switch --detach main && git push
    pass git p
    pass git please
    pass git publish
    pass git nuke theirs
    pass npm run sync
    pass npm run release
    pass HUSKY=1 git push
    ask  git push origin main
    ask  git push origin HEAD:main
    ask  git push origin feature:refs/heads/main
    ask  git push origin feature:heads/master
    ask  git push origin feature main
    ask  git push origin HEAD:develop
    ask  git push origin HEAD:release/1.1
    ask  git push origin "HEAD:release/$(date +%F)"
    ask  git push https://example.invalid/shop.git HEAD:main
    ask  git push --all
    ask  git push origin :
    ask  git -c push.default=matching push
    ask  git push --force-with-lease=feature origin feature main
    ask  git push -f
    ask  git push --force origin feature
    ask  git push -uf origin HEAD
    ask  git push origin +feature
    ask  git push --force-with-lease --force
    ask  git push --force-with-lease origin +feature
    ask  git push -f origin v1.0
    ask  git push --no-verify
    ask  git push origin feature --no-veri
    ask  HUSKY=0 git push
    ask  git -c core.hooksPath=/dev/null push
    ask  git pf
    ask  git checkout main && git merge feature && git push
    ask  git co main && git p
    ask  git switch main; git publish
    ask  git switch release/1.0 && git push
    ask  git -C ../other push
    ask  git config push.default upstream && git checkout -b fix origin/main && git push
    ask  git branch -u origin/main && git -c push.default=upstream push origin feature
    ask  git push origin "$(./pick-branch)"
    ask  git branch -r --merged | sed 's,origin/,,' | xargs git push origin --delete
    ask  git -C "$(./pick-folder)" push
    deny git push -f origin main
    deny git push origin main --force
    deny git push origin main -vf
    deny git push --force-with-lease origin main
    deny git push --force-w origin HEAD:main
    deny git push --force-with-lease=main origin feature main
    deny git push origin +main
    deny git push origin +HEAD:refs/heads/develop
    deny git push origin +HEAD~1:release/1.0
    deny git push origin :main
    deny git push origin :refs/heads/main
    deny git push origin --delete main
    deny git push --del origin theirs develop
    deny git push -d origin heads/main
    deny git push --mirror
    deny git push --mirr backup
    deny git push --all --force
    deny git push origin +:
    deny git push origin '+refs/heads/*:refs/heads/*'
    deny git push --prune origin 'refs/heads/*'
    deny git push -n --no-dry-run -f origin main
    deny git -c remote.origin.mirror push
    deny git -c remote.origin.push=+HEAD:main push
    deny git -c alias.x='push -f' x origin main
    deny git config alias.x 'push -f' && git x origin main
    deny GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=remote.origin.push GIT_CONFIG_VALUE_0=+HEAD:main git push
    deny git pf origin main
    deny git nuke main
    deny git checkout main && git push -f
    deny git switch main && git push -f origin $(git branch --show-current)
    deny git branch -M main && git push -f -u origin HEAD
    deny git rebase feature main && git push -f
    deny git checkout -t origin/release/1.0 && git please
    deny cd ../other && git push -f
    deny git -C .. -C other push -f
    deny git --git-dir=../../remote.git push -f backup
    deny git worktree add ../third main && cd ../third && git push -f
    deny git clone ../../remote.git copy && cd copy && git push -f
    deny git clone ../../remote.git a && cd a && git push -f origin $(git branch --show-current)
    deny git clone --mirror ../../remote.git && git -C remote.git push --mirror backup
    deny for b in theirs main; do git push origin --delete $b; done
    deny bash -c 'git push -f origin main'
    deny env GIT_TRACE=1 timeout 60 /usr/bin/git push -f origin main
    deny git push || git push --force origin main
    deny npm run ship
    deny make deploy
  `)('%s: %s', async ([verdict, command]) => {
    expect(await verdictOn(box, command)).toBe(verdict);
  });

  test('PowerShell is read too', async () => {
    const payload = { tool_name: 'PowerShell' };
    const verdict = await runBash(pack, 'git add .; git push -f origin main', { box, payload });
    expect(verdict?.kind).toBe('deny');
  });
});

describe('on main', () => {
  const box = shop('main');
  test.for(cases`
    pass git checkout -b fix && git push -u origin HEAD
    pass git switch -c fix && git add -A && git commit -m Fix && git push -u origin fix
    pass git switch -c fix && git push origin $(git branch --show-current)
    pass git checkout -b feature || git checkout feature; git push
    pass git checkout fix 2>/dev/null || git checkout -b fix; git push -u origin HEAD
    pass git checkout -b "fix/$(date +%s)" && git push -u origin HEAD
    pass git checkout theirs && git push
    pass git checkout - && git push
    pass git fetch origin && git checkout new-there && git push
    pass gh pr checkout 12 && git push
    pass git branch fix && git push origin fix
    pass git branch -m fix && git push -u origin HEAD
    pass git worktree add -b fix ../fix && cd ../fix && git push -u origin HEAD
    pass git clone ../../remote.git copy && cd copy && git switch -c fix && git push origin HEAD
    pass if [ "$(git branch --show-current)" != main ]; then git push; fi
    pass git push origin feature
    pass git push origin HEAD:fix
    pass git push --tags
    pass git tag v2.0 && git push origin v2.0
    pass git push origin --delete feature
    pass git -c push.default=nothing push
    ask  git push
    ask  git push -u origin HEAD
    ask  git push --follow-tags
    ask  git push origin main --tags
    ask  git add -A && git commit -m Fix && git push
    ask  git pull && git checkout README.md && git push
    ask  git checkout . && git push
    ask  git branch fix && git push
    ask  npm run sync
    deny git push -f
    deny git push --force-with-lease
    deny git push origin +HEAD
    deny git checkout mistyped; git push -f
    deny git checkout -b feature; git push -f
    deny git switch feature && git switch - && git push -f
    deny git reset --hard HEAD~1 && git push --force
  `)('%s: %s', async ([verdict, command]) => {
    expect(await verdictOn(box, command)).toBe(verdict);
  });

  test('allowPush frees a plain push, and nothing else', async () => {
    const options = { allowPush: ['main'] };
    expect(await verdictOn(box, 'git push', options)).toBe('pass');
    expect(await verdictOn(box, 'git push origin main:develop', options)).toBe('ask');
    expect(await verdictOn(box, 'git push --no-verify', options)).toBe('ask');
    expect(await verdictOn(box, 'git push --force-with-lease', options)).toBe('deny');
  });

  test('protect adds and excludes branches, but never the default one', async () => {
    const options = { protect: ['env/*', '!develop', '!main'] };
    expect(await verdictOn(box, 'git push origin :env/prod', options)).toBe('deny');
    expect(await verdictOn(box, 'git push origin main:develop', options)).toBe('pass');
    expect(await verdictOn(box, 'git push -f', options)).toBe('deny');
  });

  test('a reason names the branch and a way on, and never a password', async () => {
    expect(await reasonFor(box, 'git push -f')).toMatch(/main on origin.*git revert/);
    expect(await reasonFor(box, 'git push -f origin feature')).toContain('--force-with-lease');
    const reason = await reasonFor(box, 'git push https://me:hunter2pass@example.invalid/a main');
    expect(reason).toContain('main on https://example.invalid/a');
  });

  test('with nobody to ask, the refusal names the option', async () => {
    const payload = { permission_mode: 'bypassPermissions' };
    expect(await runBash(pack, 'git push', { box, payload })).toMatchObject({
      kind: 'deny',
      text: expect.stringContaining('"allowPush"'),
    });
  });
});

test("the remote's default branch is protected whatever its name, in a folder with any name", async () => {
  const box = project({}, "my shop's 店");
  box.git('remote', 'set-head', 'origin', 'theirs');
  expect(await verdictOn(box, 'git push origin HEAD:theirs')).toBe('ask');
  expect(await verdictOn(box, 'git push origin :theirs')).toBe('deny');
});

test('the end of a rebase returns to its branch', async () => {
  const box = project();
  box.git('switch', '-q', 'main');
  commit(box, { 'src/tax.js': 'conflict();\n' });
  expect(() => box.git('rebase', 'feature')).toThrow('could not apply');
  expect(await verdictOn(box, 'git add . && git rebase --continue && git push -f')).toBe('deny');
  expect(await verdictOn(box, 'git rebase --abort && git push')).toBe('ask');
});

test('a repository that git cannot read gets an ask that names the cause', async () => {
  const box = project();
  box.write({ '.git/config': '[broken' });
  expect(await reasonFor(box, 'git push')).toMatch(/could not check.*bad config line/);
  expect(await verdictOn(box, 'git status')).toBe('pass');
});

describe('a name that git is asked for', () => {
  const box = project();
  test.for(cases`
    deny git push -f origin "$(git symbolic-ref refs/remotes/origin/HEAD | sed 's@^refs/remotes/origin/@@')"
    deny B=$(git rev-parse --abbrev-ref origin/HEAD); git push origin ":$(basename $B)"
    pass git push origin "$(git rev-parse --abbrev-ref --symbolic-full-name HEAD)"
    pass git push origin "$(git rev-parse HEAD --abbrev-ref)"
    pass git push origin "$(git describe --tags)"
    ask  git push origin "$(git describe --all)"
  `)('%s: %s', async ([verdict, command]) => {
    expect(await verdictOn(box, command)).toBe(verdict);
  });

  test('a lease is not offered for a tag, which has no remote-tracking ref', async () => {
    expect(await reasonFor(box, 'git tag -f v1 && git push -f origin v1')).toContain('A new tag');
  });
});
