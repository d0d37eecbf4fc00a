# The test runners whose output stop-until-tests-pass must read and that npm does not have.
# Go comes with gofmt, from the environment that formatters.sh has made.
if ! command -v go >/dev/null && [ -x "${formatters:-}/env/bin/go" ]; then
  ln -sf "$formatters/env/bin/go" "$formatters/bin/go"
fi
if ! command -v pytest >/dev/null && command -v apt-get >/dev/null; then
  apt-get update -qq && apt-get install -qq --yes python3-pytest
fi
runners="${XDG_CACHE_HOME:-$HOME/.cache}/hook-packs-ci/runners"
if command -v micromamba >/dev/null && [ ! -e "$runners/bin/uv" ]; then
  micromamba create --quiet --yes --prefix "$runners/env" --channel conda-forge uv
  mkdir -p "$runners/bin" && ln -sf "$runners/env/bin/uv" "$runners/bin/uv"
fi
export PATH="$runners/bin:$PATH"
