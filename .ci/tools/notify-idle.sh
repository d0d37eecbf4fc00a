# A terminal for the interactive client, and a desktop with a notification daemon.
if ! type tmux Xvfb dunst notify-send dbus-daemon >/dev/null 2>&1; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends tmux xvfb dunst libnotify-bin dbus fonts-dejavu-core
fi
