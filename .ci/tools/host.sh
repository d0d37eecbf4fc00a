# The other shell that runs the packs' handler, and the search tool that must pass over their files.
powershell="${XDG_CACHE_HOME:-$HOME/.cache}/hook-packs-ci/powershell"
if command -v micromamba >/dev/null && [ ! -e "$powershell/bin/pwsh" ]; then
  micromamba create --quiet --yes --prefix "$powershell/env" --channel conda-forge powershell
  mkdir -p "$powershell/bin"
  # It finds .NET through a variable that activating the environment would set.
  printf '#!/bin/sh\nDOTNET_ROOT="%s" exec "%s" "$@"\n' "$powershell/env/lib/dotnet" "$powershell/env/bin/pwsh" >"$powershell/bin/pwsh"
  chmod +x "$powershell/bin/pwsh"
fi
export PATH="$powershell/bin:$PATH"
if ! command -v rg >/dev/null && command -v apt-get >/dev/null; then
  apt-get update -qq && apt-get install -qq --yes ripgrep
fi
