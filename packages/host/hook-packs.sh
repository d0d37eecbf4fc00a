# Hands a hook's payload to the resident worker, or else starts the host. A handler sources it with
# $e, the event; $s, the folder of packs; and $r, this file. It returns only if there is no Node.
client=${CLAUDE_PID-} payload=
if [ -n "${hp_agent-}${COPILOT_CLI-}${CURSOR_VERSION-}" ] && [ "$client" != $PPID ]; then
  # Another agent, perhaps started by a Claude Code whose variables it has inherited.
  client=$PPID
  [ -n "${hp_agent-}${COPILOT_CLI-}" ] || client=
  [ -z "${hp_agent-}" ] || export CLAUDE_PROJECT_DIR="$PWD"
  export CLAUDE_PID="$client" CLAUDE_CODE_SESSION_ID=
fi
host=${XDG_STATE_HOME:-$HOME/.local/state}/hook-packs/host
run=$host/run/$client-${CLAUDE_CODE_SESSION_ID-}
request() { printf '\0%s\n%s\n%s\n%s\n%s\0' $$ "$s" "${hp_agent-}" "${CLAUDE_PROJECT_DIR-}" "$payload"; }
finish() { [ "$answer" = cold ] || { printf %s "$answer"; exit 0; }; }
if [ -O "$run" ]; then
  # `read` starts no process, but is slow on a tool's output.
  case $e in
    PostTool* | Stop) payload=$(LC_ALL=C cat) ;;
    PreTool* | PreSkill* | Permission* | UserPromptSubmit)
      while IFS= read -r line || [ -n "$line" ]; do payload=$payload$line; done ;;
  esac
  trap '' PIPE
  set -C
fi
if [ -n "$payload" ] && [ -p "$run/0.in" ]; then
  for n in 0 1 2 3 4 5 6 7; do
    echo $$ >"$run/$n.lock" || continue
    # Each FIFO is first opened both ways, so that no open can block. With the worker gone, the
    # write fails or the read ends at once.
    {
      request >&4 && while read -r id answer <&5; do [ "$id" = $$ ] && finish && break; done
    } 3<>"$run/$n.in" 4>|"$run/$n.in" 3<>"$run/$n.out" 5<"$run/$n.out" 3<&-
    break
  done
elif [ -n "$payload" ] && read -r worker <"$run/pid" && true >|"$run.answers/$$" && request >|"$run/requests/$$"; then
  # Without FIFOs there is no way to sleep until the answer comes. If it takes long, Node waits on.
  n=2000
  while [ $((n -= 1)) != 0 ]; do read -r id answer <"$run.answers/$$" && finish && break; done
  export hp_asked="$$ $worker"
fi 2>/dev/null
if ! command -v node >/dev/null; then
  # A client that was started from the desktop knows nothing of a version manager.
  found= node=
  [ -f "$host/node" ] && read -r node <"$host/node"
  for node in /opt/homebrew/bin/node /usr/local/bin/node "$HOME"/.volta/bin/node \
    "$HOME"/.asdf/installs/nodejs/[2-9]?.*/bin/node "$HOME"/.nodenv/versions/[2-9]?.*/bin/node \
    "${XDG_DATA_HOME:-$HOME/.local/share}"/mise/installs/node/[2-9]?.*/bin/node \
    "${XDG_DATA_HOME:-$HOME/.local/share}"/fnm/aliases/default/bin/node \
    "$HOME/Library/Application Support"/fnm/aliases/default/bin/node "$HOME"/.fnm/aliases/default/bin/node \
    "${NVM_DIR:-$HOME/.nvm}"/versions/node/v[2-9]?.*/bin/node "$node"; do
    [ -x "$node" ] && found=$node
  done
  m='The hook packs need Node 20.19 or later: install it, or start the agent from a shell that finds it.'
  [ -n "$found" ] || return 0
  PATH=${found%/*}:$PATH
fi
set -- "${r%/*}/host.cjs" --hook "$e" "$s" "${hp_agent-}" "$client"
# Some agents run the call after any exit code but 2.
[ "${hp_agent:+$e}" = PreToolUse ] && failure=2 || failure=
[ -n "$payload$failure" ] || exec node "$@"
# A Stop may run for long, so the client's signals must reach Node itself.
[ "$e" != Stop ] || exec node "$@" <<EOF
$payload
EOF
if [ -n "$payload" ]; then printf %s "$payload" | node "$@"; else node "$@"; fi || exit ${failure:-$?}
exit 0
