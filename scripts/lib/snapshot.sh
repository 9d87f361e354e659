# shellcheck shell=bash
# Sourced after common.sh.

# snapshot REPOSITORY: commits the working tree to a new bare repository, so that an installation
# from Git covers uncommitted work and shallow clones too.
snapshot() {
  local git=(git -C "${root:?}" --git-dir "$1" --work-tree "$root") commit
  rm -rf "$1"
  git -c init.defaultBranch=main init --quiet --bare "$1"
  "${git[@]}" add --all
  commit=$("${git[@]}" -c user.name=test -c user.email=test@example.invalid \
    commit-tree --no-gpg-sign -m Snapshot "$("${git[@]}" write-tree)")
  "${git[@]}" update-ref HEAD "$commit"
}
