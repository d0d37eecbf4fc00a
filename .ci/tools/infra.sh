# kubectl and OpenTofu, whose offline commands say which context and workspace they would use.
infra="${XDG_CACHE_HOME:-$HOME/.cache}/hook-packs-ci/infra"
if command -v micromamba >/dev/null && [ ! -x "$infra/bin/tofu" ]; then
  micromamba create --quiet --yes --prefix "$infra" --channel conda-forge kubernetes-client opentofu
fi
export PATH="$PATH:$infra/bin"
