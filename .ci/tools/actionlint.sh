# actionlint, for the GitHub workflows. Debian has no package of it.
actionlint="${XDG_CACHE_HOME:-$HOME/.cache}/hook-packs-ci/actionlint"
if command -v micromamba >/dev/null && [ ! -x "$actionlint/bin/actionlint" ]; then
  micromamba create --quiet --yes --prefix "$actionlint" --channel conda-forge actionlint
fi
export PATH="$actionlint/bin:$PATH"
