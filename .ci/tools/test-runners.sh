# The test runners whose output stop-until-tests-pass must read and that npm does not have.
# Go comes with gofmt, from the environment that formatters.sh has made.
if ! command -v go >/dev/null && [ -x "${formatters:-}/env/bin/go" ]; then
  ln -sf "$formatters/env/bin/go" "$formatters/bin/go"
fi
if command -v apt-get >/dev/null; then
  debs=()
  /usr/bin/python3 -c "import pytest" 2>/dev/null || debs+=(python3-pytest)
  command -v rspec >/dev/null || debs+=(ruby-rspec)
  command -v phpunit >/dev/null || debs+=(phpunit)
  command -v django-admin >/dev/null || debs+=(python3-django)
  if [ ${#debs[@]} -gt 0 ]; then
    apt-get update -qq && apt-get install -qq --yes --no-install-recommends "${debs[@]}"
  fi
fi
# These are too large for the workspace's own dependencies.
runners="${XDG_CACHE_HOME:-$HOME/.cache}/hook-packs-ci/runners"
if command -v micromamba >/dev/null && [ ! -e "$runners/bin/bun" ]; then
  micromamba create --quiet --yes --prefix "$runners/env" --channel conda-forge uv bun
  mkdir -p "$runners/bin" && ln -sf "$runners"/env/bin/{uv,bun} "$runners/bin/"
fi
if [ ! -e "$runners/node_modules/.bin/pnpm" ]; then
  npm install --silent --ignore-scripts --prefix "$runners" nx@24 mocha@11 "$(node -p 'require("./package.json").packageManager')"
fi
export PATH="$runners/bin:$PATH:$runners/node_modules/.bin"
