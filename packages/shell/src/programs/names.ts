// Only names are here. What is known about a program loads when a command uses it.

export const SHELLS = 'sh bash zsh dash ksh ash';

export const CHANGES_FILES =
  'rm rmdir unlink rimraf premove del del-cli srm shred truncate tee sponge touch mkdir mkdirp mkfs mke2fs mkswap newfs blkdiscard wipefs sgdisk diskutil parted cryptsetup sed gsed perl sort openssl curl wget cp mv ln install scp rsync dd mktemp tar zip';

/** They put a file's content somewhere else, as a rule without showing it. */
export const REPACKS_FILES = 'gzip bzip2 xz zstd 7z split xclip';

export const PRINTS_FILES =
  'cat tac nl less more most bat batcat zcat bzcat xzcat zstdcat zless shuf strings xxd od hexdump hd base64 base32 rev uniq fold fmt expand pr column paste comm join diff sdiff colordiff iconv view vi vim nvim nano emacs';

export const READS_FILES = `${PRINTS_FILES} ${REPACKS_FILES} head tail cut awk gawk grep egrep fgrep zgrep rg ag ack jq yq cmp xargs`;

export const UPLOADS_FILES =
  'docker docker-compose podman kubectl oc aws gcloud gsutil rclone gh http https xh';

/** Programs after which a file that was missing is still missing, unless we saw it being made. */
export const MAKES_NO_FILES =
  'echo printf cat ls pwd grep rg head tail wc find sleep date which dirname basename realpath readlink rm rmdir mkdir touch mktemp cp mv';

export const WRAPPERS =
  'sudo doas sshpass su runuser gosu env cross-env cross-env-shell command builtin exec time timeout gtimeout nice ionice chrt taskset stdbuf flock watch strace caffeinate xvfb-run nohup setsid unbuffer chronic noglob fakeroot busybox toybox winpty arch pkexec unshare proxychains proxychains4 script systemd-run tmux shx corepack npx pnpx bunx uv uvx poetry pipenv pipx pdm hatch rye pixi conda mamba micromamba bundle rbenv pyenv asdf volta fnm mise nix nix-shell devbox nx direnv railway vercel vc netlify ntl doppler aws-vault op infisical spring herd';
