# The formatters that format-on-write is compared with and that npm does not have.
formatters="${XDG_CACHE_HOME:-$HOME/.cache}/hook-packs-ci/formatters"
if command -v micromamba >/dev/null && [ ! -e "$formatters/ready" ]; then
  micromamba create --quiet --yes --prefix "$formatters/env" --channel conda-forge \
    black clang-format deno go-nocgo go-shfmt ruff
  # Only these go on PATH: the environment's own python and go would shadow the machine's.
  mkdir -p "$formatters/bin"
  for program in black clang-format deno gofmt ruff shfmt; do
    ln -sf "$formatters/env/bin/$program" "$formatters/bin/$program"
  done
  touch "$formatters/ready"
fi
export PATH="$formatters/bin:$PATH"
if command -v apt-get >/dev/null; then
  debs=()
  command -v rustfmt >/dev/null || debs+=(rustfmt)
  # Real Rust files to format.
  [ -d /usr/share/cargo/registry ] || debs+=(librust-syn-dev)
  if [ ${#debs[@]} -gt 0 ]; then apt-get update -qq && apt-get install -qq --yes "${debs[@]}"; fi
fi
