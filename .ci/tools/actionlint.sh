# actionlint, for the GitHub workflows. Debian has no package of it.
actionlint_dir="${XDG_CACHE_HOME:-$HOME/.cache}/hooks-ci/actionlint"
[ -x "$actionlint_dir/bin/actionlint" ] || micromamba create -y -q -p "$actionlint_dir" -c conda-forge actionlint
