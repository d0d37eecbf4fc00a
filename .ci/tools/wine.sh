# Wine, and Node for Windows to run under it.
if ! command -v wine >/dev/null; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends wine wine64
fi
windows="${XDG_CACHE_HOME:-$HOME/.cache}/hook-packs-ci/windows"
if command -v micromamba >/dev/null && [ ! -f "$windows/node.exe" ]; then
  micromamba create --quiet --yes --prefix "$windows" --platform win-64 --channel conda-forge --no-deps nodejs=22
fi
if [ -f "$windows/node.exe" ]; then
  # Node refuses the version of Windows that Wine starts with.
  if [ ! -d "$windows/prefix" ]; then
    WINEPREFIX="$windows/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine winecfg /v win10
  fi
  export WINDOWS_NODE="$windows/node.exe" WINEPREFIX="$windows/prefix"
fi
