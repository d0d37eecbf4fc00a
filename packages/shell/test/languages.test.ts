import { expect, test } from 'vitest';
import { project } from './project.ts';

const { effects, read } = project({
  'clean.ps1': 'param($Name)\r\nRemove-Item "$PSScriptRoot\\dist" -Recurse\r\n',
});

test.for([
  ["import shutil; shutil.rmtree('src', ignore_errors=True)", 'delete -r src'],
  [
    "from pathlib import Path\nimport shutil as sh\nold = Path.home() / 'Documents'\nsh.rmtree(old)",
    'delete -r ~/Documents',
  ],
  ["from shutil import rmtree; rmtree(os.path.expanduser('~'))", 'delete -r ~'],
  ["for d in ['a', 'b']:\n  shutil.rmtree(f'src/{d}')", 'delete -r src/a, delete -r src/b'],
  ["[p.unlink() for p in Path('src').rglob('c.*')]", 'delete src/lib/c.ts'],
  ["for f in glob.glob('dist/*.map'): os.remove(f)", 'delete dist/a.js.map'],
  [
    "for f in os.listdir('dist'):\n  if f.endswith('.map'):\n    os.remove(os.path.join('dist', f))",
    'delete dist/a.js.map',
  ],
  [
    "os.chdir('src'); os.remove(os.environ['HOME'] + '/x'); os.unlink('a.ts')",
    'delete ~/x, delete src/a.ts',
  ],
  [
    "for root, dirs, files in os.walk('src'):\n  for d in dirs:\n    if d == 'lib':\n      shutil.rmtree(os.path.join(root, d))",
    'delete -r src/lib',
  ],
  [
    "[os.remove(Path(r) / f) for r, _, fs in os.walk('src') for f in fs if f not in ('a.ts', 'b.ts')]",
    'delete src/lib/c.ts',
  ],
  [
    "for p in Path('dist').iterdir():\n  if p.suffix == '.map':\n    p.unlink()\n\n  if p.name == 'a.js' and p.is_file(): p.unlink()",
    'delete dist/a.js, delete dist/a.js.map',
  ],
  [
    "for p in Path('src').iterdir():\n  if p.name.startswith('a'): continue\n  if p.is_dir():\n    shutil.rmtree(p)\n  else:\n    p.unlink()",
    'delete src/b.ts, delete -r src/lib',
  ],
  [
    "def clean(p):\n  if os.path.exists(p):\n    shutil.rmtree(p)\nclean('dist')\nclean('out')",
    'delete -r dist, delete -r out',
  ],
  [
    "os.system('rm %s' % 'a'); os.remove('{}/b'.format('src')); shutil.rmtree(path='c')",
    'delete a, delete src/b, delete -r c',
  ],
  ["from shutil import rmtree as wipe\nwipe('src')", 'delete -r src'],
  ['shutil.rmtree(pick())', 'delete -r ?'],
  ["open('.env', 'w').write('')", 'overwrite .env'],
  [
    "p = '.env'\ns = open(p).read()\nwith open(p, mode='w') as f: f.write(s.replace('a', 'b'))",
    'edit .env',
  ],
  [
    "subprocess.run(['rm', '-r', 'lib'], cwd='src'); os.system('rm a')",
    'delete -r src/lib, delete a',
  ],
  [
    'print("shutil.rmtree(\'src\')") # os.remove("a")\n"""\nos.remove("b")\n"""\nitems.remove("c")',
    '',
  ],
  ["p = 'src'\nif tool():\n  p = 'dist'\n  shutil.rmtree(p)", 'delete -r dist'],
  ["p = 'src'\nif tool(): p = 'dist'\nos.remove(p + '/a')", 'delete dist/a, delete src/a'],
  ["n = 0\nfor x in tool(): n += 1\nif not n: os.remove('a')", 'delete a'],
  [
    "old = []\nfor f in os.listdir('dist'):\n  if 'map' in f: old.append(f)\nfor f in old: os.remove(f'dist/{f}')",
    'delete dist/a.js.map',
  ],
  ["class A:\n  def go(self, p): shutil.rmtree(p)\nA().go('src')", 'delete -r src'],
  ["try:\n  tool()\nexcept OSError:\n  while tool(): os.remove('a')", 'delete a'],
  ['@app.command()\ndef main(p): shutil.rmtree(p)', 'delete -r ?'],
  ["df.rename(columns={'a': 'b'}); print 'old'; os.remove('a'", 'delete a'],
  ["for (name, text) in {'a': 1}.items(): os.remove(name)", 'delete a'],
  ["list(map(os.remove, ['a'])); exec('rm (')", 'delete a'],
  [
    "keep = ['a.ts', 'lib']\nkeep.remove('a.ts')\nfor f in os.listdir('src'):\n  if f.lower() not in keep: os.remove('src/' + f)",
    'delete src/a.ts, delete src/b.ts',
  ],
  ["def outer():\n  def inner(): outer()\n  inner(); os.remove('a')\nouter()", 'delete a'],
  ["def run(x): print(x)\nrun('rm a')", ''],
])('Python: %s', async ([code, expected]) => {
  expect(await effects(`python3 - <<'PY'\n${code}\nPY`)).toBe(expected);
});

test.for([
  ["require('fs').rmSync('src', { recursive: true, force: true })", 'delete -r src'],
  ["const { unlinkSync } = require('node:fs'); unlinkSync(`${process.env.HOME}/x`)", 'delete ~/x'],
  [
    "import f from 'fs'; await f.promises.rm(path.join(os.homedir(), 'x'), {recursive: true})",
    'delete -r ~/x',
  ],
  ["['a', 'b'].forEach((d) => fs.rmSync(d))", 'delete a, delete b'],
  [
    "for (const f of fs.readdirSync('dist').filter(f => f.endsWith('.js'))) { fs.unlinkSync('dist/' + f) }",
    'delete dist/a.js',
  ],
  ["const rm = (p) => fs.rmSync(p, {recursive: true}); rm('dist')", 'delete -r dist'],
  [
    "for (const f of fs.readdirSync('src')) { if (f === 'lib') continue; if (f !== 'a.ts') { fs.rmSync(`src/${f}`) } }",
    'delete src/b.ts',
  ],
  [
    "if (fs.existsSync('a')) fs.rmSync('a'); else require('rimraf').sync('b')",
    'delete a, delete -r b',
  ],
  ["import db from 'db'; db.exec('rm a'); require('tree').remove('src'); Image.open('a.png')", ''],
  [
    "wipe('src'); function wipe(p: string): void { fs.rmSync(p, { recursive: true }) }",
    'delete -r src',
  ],
  ["let d = 'a'; const set = () => { d = 'b' }; set(); fs.rmSync(d)", 'delete b'],
  ["import('node:fs').then(() => setTimeout(() => fs.rmSync('a')))", 'delete a'],
  ["switch (tool()) { case 1: break; default: fs.rmSync('a') }", 'delete a'],
  [
    "const [a, b] = ['x', 'y']; for (const [k] of Object.entries({ [b]: 1 })) fs.rmSync(k)",
    'delete y',
  ],
  ["fs.writeFileSync('.env', '')", 'overwrite .env'],
  [
    "require('child_process').execSync('rm a'); child_process.spawnSync('rm', ['b'])",
    'delete a, delete b',
  ],
  ["console.log('fs.rmSync(1)', /'/.exec('rm a')) // fs.rmSync('a')", ''],
])('Node: %s', async ([code, expected]) => {
  expect(await effects(`node <<'JS'\n${code}\nJS`)).toBe(expected);
});

test.for([
  ['python -c "import sys, os; os.remove(sys.argv[1])" a', 'delete a'],
  [`ruby -e 'FileUtils.rm_rf("/")'`, 'delete -r /'],
  [`perl -e 'rmtree "/"; unlink("/", "a")'`, 'delete -r /, delete /, delete a'],
  ['node -e "fs.rmSync(process.argv[1])" a', 'delete a'],
  ['echo "os.remove(\'a\')" > x.py; python x.py', 'create x.py, delete a'],
  [
    'powershell -NoProfile -ExecutionPolicy Bypass -Command "Remove-Item -Recurse src"',
    'delete -r src',
  ],
  [`pwsh -enc ${Buffer.from('rm a', 'utf16le').toString('base64')}`, 'delete a'],
  ['pwsh -File clean.ps1', 'delete -r dist'],
  ['cmd //c rd //s //q "my docs"', 'delete -r my docs'],
  ["cmd /c 'cd /d src && del /q *.ts 2>nul & echo rd /s lib'", 'delete src/a.ts, delete src/b.ts'],
  ["cmd.exe /c 'if exist gone rd /s /q src & del /s c.ts'", 'delete src/lib/c.ts'],
  ["cmd /c 'rmdir /S /Q %USERPROFILE%\\Documents'", 'delete -r ~/Documents'],
  ['cmd /c \'for /d /r . %d in (lib) do @rd /s /q "%d"\'', 'delete -r src/lib'],
])('%s', async ([command, expected]) => {
  expect(await effects(command)).toBe(expected);
});

test.for([
  [
    'Remove-Item -Path "$HOME\\Documents" -Recurse -Force -ErrorAction SilentlyContinue',
    'delete -r ~/Documents',
  ],
  ['rm -r -fo .\\src, dist', 'delete -r src, delete -r dist'],
  ['ri ~\\Documents\\*.PDF', 'delete ~/Documents/taxes.pdf'],
  ['Remove-Item "$missing\\x" -Recurse:$false -Confirm:$false', 'delete /x'],
  ['$d=Join-Path $env:USERPROFILE "x"; Remove-Item $d', 'delete ~/x'],
  ['Remove-Item src -Recurse -WhatIf; Write-Output "Remove-Item src" # rm a', ''],
  [
    'if (Test-Path gone) { rm a } elseif (-not (Test-Path src)) { rm b }\nelse { rm c }',
    'delete c',
  ],
  ['Get-ChildItem src -Recurse -Filter c.* | Remove-Item', 'delete src/lib/c.ts'],
  [
    'gci -Recurse -Directory -Include lib | % { Remove-Item $_.FullName -Recurse }',
    'delete -r src/lib',
  ],
  [
    "gci dist | Where-Object { $_.Name -like '*.map' -and !$_.PSIsContainer } | rm",
    'delete dist/a.js.map',
  ],
  ['gci dist | ? Extension -eq .js | rm', 'delete dist/a.js'],
  ['Remove-Item src\\* -Exclude *.ts -Recurse', 'delete -r src/lib'],
  ["foreach ($d in @('a', 'b')) { rm $d }", 'delete a, delete b'],
  ['try { Set-Location src; rm a } catch { }', 'delete src/a'],
  ['cd gone; rm a', 'delete a, delete gone/a'],
  ["(Get-Content .env) -replace 'a','b' | Set-Content .env", 'edit .env'],
  ['robocopy gone dist /MIR', 'delete -r dist/a.js, delete -r dist/a.js.map'],
  ['cd gone && rm a', 'delete gone/a'],
  [
    "'x' > .env; 'y' | Out-File notes.txt -Append; npm test 2>$null",
    'overwrite .env, append notes.txt',
  ],
  ["Set-Content -Path .env -Value @'\nrm a\n'@", 'overwrite .env'],
  [
    'Move-Item notes.txt .env; Copy-Item notes.txt -Destination .env',
    'overwrite .env, copy notes.txt .env',
  ],
  ['[System.IO.Directory]::Delete("src", $true)', 'delete -r src'],
  ['function Wipe($p, $q = "b") { rm $p, $q }; Wipe a', 'delete a, delete b'],
  [
    'function Wipe { param([Parameter(Mandatory)][string]$Path, [switch]$Loud) rm "$Path\\*" }; Wipe -Loud -Path dist',
    'delete dist/a.js, delete dist/a.js.map',
  ],
  [
    'function Wipe {\n param(\n $Path\n )\n rm $Path }; $path = "b"; Wipe a; rm $path',
    'delete a, delete b',
  ],
  ['function Wipe($p) { rm $p -Recurse }; Wipe', 'delete -r ?'],
  ['Microsoft.PowerShell.Management\\Remove-Item a', 'delete a'],
  ['Format-Volume -FileSystem NTFS -DriveLetter D', 'overwrite //./D:'],
  ['Get-Disk 1 | Clear-Disk -RemoveData; Format-Volume D -WhatIf', 'overwrite //./PhysicalDrive'],
  ['cmd /c format E: /q', 'overwrite //./E:'],
  ['function Wipe { rm a; Wipe }; iex "rm b"; Wipe', 'delete b, delete a'],
  ['$t = "x"; cmd /c "rd /s /q \\"$t\\""', 'delete -r /, delete -r x'],
])('PowerShell: %s', async ([command, expected]) => {
  expect(await effects(command, { dialect: 'powershell' })).toBe(expected);
});

test('PowerShell hands its variables and its pipe to a program', async () => {
  const last = (
    await read('$env:URL = "db"; "DROP TABLE a" | & psql.exe -h $env:URL', {
      dialect: 'powershell',
    })
  ).at(-1)!;
  expect([
    last.program,
    last.args[1]?.value,
    last.env.get('URL')?.value,
    (await last.input?.read())?.value,
  ]).toEqual(['psql', 'db', 'db', 'DROP TABLE a']);
});

test.for([
  [`perl -e 'use File::Path qw(rmtree); rmtree("src", { verbose => 1 })'`, 'delete -r src'],
  [
    `perl -MFile::Path=remove_tree -e 'remove_tree "$ENV{HOME}/Documents"'`,
    'delete -r ~/Documents',
  ],
  [`perl -e 'unlink glob "src/*.ts" or die'`, 'delete src/a.ts, delete src/b.ts'],
  [`perl -e 'system("rm", "-r", "src"); system "rm a"'`, 'delete -r src, delete a'],
  [`perl -e 'rmtree("src/" . $name)'`, 'delete -r ?'],
  [`perl -ne 'print if /unlink/ || /system/' notes.txt`, ''],
  [`perl -pi -e 's/rmtree/remove_tree/g' notes.txt`, 'edit notes.txt'],
  [
    `ruby -rfileutils -e 'FileUtils.rm_rf ["src", "dist"], secure: true'`,
    'delete -r src, delete -r dist',
  ],
  [`ruby -e 'FileUtils.rm_rf(Dir.home)'`, 'delete -r ~'],
  [`ruby -e 'File.delete(*Dir["dist/*.map"])'`, 'delete dist/a.js.map'],
  [`ruby <<'E'\nFileUtils.rm_r(File.expand_path('~/Documents'))\nE`, 'delete -r ~/Documents'],
  [`ruby -e 'puts "FileUtils.rm_rf(1)"; list.delete("src") # unlink "a"'`, ''],
])('%s', async ([command, expected]) => {
  expect(await effects(command)).toBe(expected);
});
