#!/usr/bin/env bash
# Runs scripts/new-problem in a temporary copy: what it makes must compile, and a refusal must change nothing.
# usage: new-problem-test.sh SOURCE_DIR COMPILER
set -euo pipefail

source_dir=$1
compiler=$2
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
# As one unit, so that the headers are parsed once.
printf '#include "%s"\n' problems/two-words/{problem,oracle,families,test,textbook}.cpp |
  "$compiler" -std=c++20 -fsyntax-only -Iproblems -I"$source_dir"/{src,include,tests} -x c++ -

echo "edited" >>problems/two-words/example.in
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
