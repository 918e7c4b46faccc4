# Sourced by the other scripts. Sets $root, puts the pinned Bun first on PATH and installs the locked
# dependencies. Progress goes to stderr, so that `scripts/play names | sort` pipes only names.

# With CDPATH set, cd could choose another folder, and would print its name.
unset CDPATH
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
bun_version=$(tr -d '[:space:]' <"$root/.bun-version")
bun_home="$root/.cache/bun-$bun_version"

# Prints the path of a Bun of the pinned version, downloading it if need be.
find_pinned_bun() {
  local print_path=(--print process.execPath)
  if [[ $(bun --version 2>/dev/null) == "$bun_version" ]]; then
    bun "${print_path[@]}"
  elif command -v npx >/dev/null; then
    npx --yes "bun@$bun_version" "${print_path[@]}"
  elif command -v bun >/dev/null; then
    bun x "bun@$bun_version" "${print_path[@]}"
  else
    echo "Building Orrery needs Bun (https://bun.sh) or npm on PATH." >&2
    return 1
  fi
}

if [[ ! -x $bun_home/bun ]]; then
  echo "Getting Bun $bun_version" >&2
  mkdir -p "$bun_home"
  pinned_bun=$(cd "$bun_home" && find_pinned_bun </dev/null)
  cp "$pinned_bun" "$bun_home/bun.$$"
  mv "$bun_home/bun.$$" "$bun_home/bun"
fi
export PATH="$bun_home:$PATH"

# A copy of the lock file records what was installed. Without --ignore-scripts, the package's own
# `prepare` would run, and come back here.
if ! cmp -s "$root/bun.lock" "$root/node_modules/.installed.lock"; then
  (cd "$root" && bun install --frozen-lockfile --ignore-scripts </dev/null >&2)
  cp "$root/bun.lock" "$root/node_modules/.installed.lock"
fi
