# The git tools that smart-commit must work with and that npm does not have.
if command -v apt-get >/dev/null; then
  debs=()
  command -v pre-commit >/dev/null || debs+=(pre-commit)
  command -v git-lfs >/dev/null || debs+=(git-lfs)
  command -v ssh-keygen >/dev/null || debs+=(openssh-client)
  if [ ${#debs[@]} -gt 0 ]; then apt-get update -qq && apt-get install -qq --yes "${debs[@]}"; fi
fi
