# The linters and type checkers that lint-on-write is tested with and that npm does not have.
# Ruff and Go come from formatters.sh.
linters="${XDG_CACHE_HOME:-$HOME/.cache}/hook-packs-ci/linters"
if command -v micromamba >/dev/null && [ ! -e "$linters/ready" ]; then
  micromamba create --quiet --yes --prefix "$linters/env" --channel conda-forge mypy shellcheck
  mkdir -p "$linters/bin"
  for program in mypy shellcheck; do ln -sf "$linters/env/bin/$program" "$linters/bin/$program"; done
  touch "$linters/ready"
fi
export PATH="$linters/bin:$PATH"
if ! command -v cargo >/dev/null && command -v apt-get >/dev/null; then
  apt-get update -qq && apt-get install -qq --yes cargo
fi
