// Run before `changeset version`. Changesets does not release a package when one that it bundles
// changes, because a bundled package is only a devDependency.
import getReleasePlan from '@changesets/get-release-plan';
import writeChangeset from '@changesets/write';
import { getPackages, type Package } from '@manypkg/get-packages';

const INSTALLER = '@hooks/install';
const KIT = '@hooks/kit';
const cwd = process.cwd();
const published = (await getPackages(cwd)).packages.filter(
  ({ packageJson }) => !packageJson.private,
);

/** The workspace packages whose code can end up inside this one, and theirs in turn. */
function contentsOf({ packageJson }: Package, isBundle: boolean): string[] {
  // The kit puts all the libraries into one archive, which every pack carries.
  const bundles = isBundle || packageJson.name === KIT;
  const direct = { ...packageJson.dependencies, ...(bundles && packageJson.devDependencies) };
  return published
    .filter((other) => other.packageJson.name in direct)
    .flatMap((other) => [other.packageJson.name, ...contentsOf(other, false)]);
}

function isBundler({ packageJson: { name, devDependencies = {} } }: Package): boolean {
  return name === KIT || KIT in devDependencies;
}

const { releases } = await getReleasePlan(cwd);
const changed = releases
  .filter(({ type, changesets }) => type !== 'none' && changesets.length > 0)
  .map(({ name }) => name);
for (const bundle of published.filter(isBundler)) {
  const { name } = bundle.packageJson;
  // The installer embeds every pack, and every library's source.
  const contents = name === INSTALLER ? changed : contentsOf(bundle, true);
  const news = changed.filter((other) => other !== name && contents.includes(other));
  if (news.length > 0 && !changed.includes(name)) {
    await writeChangeset(
      { summary: `Includes the new ${news.join(', ')}.`, releases: [{ name, type: 'patch' }] },
      cwd,
    );
  }
}
