# The test runners whose output stop-until-tests-pass must read and that npm does not have.
# Go comes with gofmt, from the environment that formatters.sh has made.
if ! command -v go >/dev/null && [ -x "${formatters:-}/env/bin/go" ]; then
  ln -sf "$formatters/env/bin/go" "$formatters/bin/go"
fi
if ! command -v pytest >/dev/null && command -v apt-get >/dev/null; then
  apt-get update -qq && apt-get install -qq --yes python3-pytest
fi
