# The shell of macOS, which the reader's expansions are compared with.
if ! command -v zsh >/dev/null; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends zsh
fi
