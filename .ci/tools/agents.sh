# The other coding agents' own CLIs. They are too large for the workspace's dependencies.
agents="${XDG_CACHE_HOME:-$HOME/.cache}/hook-packs-ci/agents"
clis='@openai/codex@0.177.4 @github/copilot@1.0.102 @google/gemini-cli@0.72.0 @qwen-code/qwen-code@0.24.4 opencode-ai@1.19.5'
if [ "$(cat "$agents/ready" 2>/dev/null)" != "$clis" ]; then
  npm install --silent --no-audit --no-fund --prefix "$agents" $clis && echo "$clis" >"$agents/ready"
fi
# Qwen Code needs Node 22. Only its tests put this on PATH.
if command -v micromamba >/dev/null && [ ! -e "$agents/node22/bin/node" ]; then
  micromamba create --quiet --yes --prefix "$agents/node22" --channel conda-forge nodejs=22
fi
