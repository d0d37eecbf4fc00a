# Wine, and Node for Windows and the bash of Git for Windows to run under it.
if ! command -v wine >/dev/null; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends wine wine64
fi
windows="${XDG_CACHE_HOME:-$HOME/.cache}/hook-packs-ci/windows"
if command -v micromamba >/dev/null && [ ! -f "$windows/node.exe" ]; then
  micromamba create --quiet --yes --prefix "$windows" --platform win-64 --channel conda-forge --no-deps nodejs=22
fi
bash_exe="$windows-bash/Library/usr/bin/bash.exe"
if command -v micromamba >/dev/null && [ ! -f "$bash_exe" ]; then
  micromamba create --quiet --yes --prefix "$windows-bash" --platform win-64 --channel conda-forge m2-bash
fi
if [ -f "$bash_exe" ]; then export WINDOWS_BASH="$bash_exe"; fi
if [ -f "$windows/node.exe" ]; then
  # Node refuses the version of Windows that Wine starts with.
  if [ ! -d "$windows/prefix" ]; then
    WINEPREFIX="$windows/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine winecfg /v win10
  fi
  export WINDOWS_NODE="$windows/node.exe" WINEPREFIX="$windows/prefix"
fi
