#!/usr/bin/env bash
# Runs scripts/new-problem in a temporary copy: what it makes must compile, and a refusal must change nothing.
# usage: new-problem-test.sh SOURCE_DIR COMPILER GENERATOR
set -euo pipefail

source_dir=$1
compiler=$2
generator=$3
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
copy="$scratch/a project"
mkdir -p "$copy/problems/common/stones"
cp -R "$source_dir/scripts" "$copy/"
cd "$copy"

fail() {
  echo "$1" >&2
  exit 1
}

expect_refusal() {
  local status=0
  scripts/new-problem "$@" 2>"$scratch/error" || status=$?
  [[ $status == 2 && -s $scratch/error ]] || fail "not refused: $*"
}

scripts/new-problem 1000 two-words
if grep -rE '@[A-Z]+@' problems; then fail "a placeholder is left"; fi
"$generator" problems/two-words generated/two-words
# As one unit, so that the headers are parsed once.
printf '#include "%s"\n' problems/two-words/{problem,textbook}.cpp generated/two-words/files.cpp |
  "$compiler" -std=c++20 -fsyntax-only -Iproblems -Igenerated -I"$source_dir"/{src,include} -x c++ -

# expect_fault SED_SCRIPT MESSAGE: the build refuses a problem.toml that was changed so.
expect_fault() {
  rm -rf "$scratch/faulty" && cp -R problems/two-words "$scratch/faulty"
  sed -i "$1" "$scratch/faulty/problem.toml"
  if "$generator" "$scratch/faulty" "$scratch/out" 2>"$scratch/error"; then fail "not refused: $1"; fi
  grep -q "problem.toml:[0-9]*: error: .*$2" "$scratch/error" || fail "$1 gave: $(cat "$scratch/error")"
}
expect_fault 's/^adds = .*/adds = ["It adds {0}."]/' 'a sentence is'
expect_fault 's/^adds = .*/adds = ["It adds {0}.", "It adds {0}."]/' 'not Korean'
expect_fault 's/^adds = .*/adds = ["It adds {0}.", "더합니다."]/' 'different values'
expect_fault 's/^adds = /added = /' 'nothing uses text::added'
expect_fault 's/^tier = /level = /' "unknown key 'level'"
expect_fault 's/^instead = .*//' 'has no instead'
expect_fault 's/^numbers = {/& or-else = "nubmers",/' 'names no layer'
expect_fault 's/^instead = /only = ["nowhere"]\n&/' "no problem 'nowhere'"
expect_fault 's/^seconds = .*/seconds = = 1/' ''

echo "edited" >>problems/two-words/examples/1.in
cp -R problems "$scratch/before"
expect_refusal
expect_refusal 1001
expect_refusal 1001 two-words
expect_refusal 1000 other-words
expect_refusal 10x other-words
for name in '' Upper 2nd under_score two--hyphens last- ../outside 'a b' union static-cast common stones; do
  expect_refusal 1001 "$name"
done
diff -r problems "$scratch/before"
