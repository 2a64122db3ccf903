# shellcheck shell=bash
# What the tests here share. CTest sets SOURCE_DIR, BUILD_DIR, VERSION and CXX.
set -euo pipefail
export LC_ALL=C.UTF-8

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch/home XDG_CACHE_HOME=$scratch/cache XDG_STATE_HOME=$scratch/state
mkdir "$HOME"

fail() {
  printf 'FAILED: %s\n' "$*" >&2
  exit 1
}

# expect_equal ACTUAL EXPECTED
expect_equal() {
  [[ $1 == "$2" ]] || fail "expected '$2' but got '$1'"
}

# expect_within TEXT PART
expect_within() {
  [[ $1 == *"$2"* ]] || fail "'$2' is not in: $1"
}

# expect_status STATUS COMMAND... leaves what the command printed in the files "out" and "errors".
expect_status() {
  local status=0
  "${@:2}" >out 2>errors || status=$?
  ((status == $1)) || fail "${*:2} gave status $status, not $1: $(cat out errors)"
}

# The names in the overview that --help prints.
command_names() {
  "$BUILD_DIR/banrye" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p'
}

# check_consumer CMAKE_ARGUMENT... builds consumer/ in the folder "build", and runs it.
check_consumer() {
  cp -r "$SOURCE_DIR/tests/install/consumer" "내 프로젝트"
  env -u CXXFLAGS -u CMAKE_BUILD_TYPE cmake -S "내 프로젝트" -B build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
  cmake --build build --parallel 2
  expect_equal "$(build/consumer)" "$VERSION 3 1"

  local command
  command=$(grep '"command".*consumer\.dir/main\.cpp' build/compile_commands.json)
  [[ ! $command =~ \ -[DOWfg] ]] || fail "banrye added flags to its user's command: $command"
}
