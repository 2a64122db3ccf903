# shellcheck shell=bash
# Endless inputs are refused. A reader that went on would meet the limit on CPU time, and end by a signal.

briefly() (ulimit -t 20 && "$@")
endless() { briefly "${@:2}" < <(yes "$1"); }
on_one_line() { briefly "${@:2}" < <(yes "$1" | tr -d '\n'); }

for problem in $(banrye list --json | grep -o '"id": *"[0-9]*"' | tr -dc '0-9\n'); do
  expect 2 endless 999999999999999999 banrye validate "$problem" --extended
  expect 2 endless 1 banrye solve "$problem" --extended
  expect 2 on_one_line A banrye validate "$problem" --extended
done
expect 2 endless '' banrye validate 9655 --strict
expect 2 endless 1 banrye solve 9655 --cases
expect 2 endless 100001 banrye solve 9655 --cases
expect 2 on_one_line 0 banrye solve 9655
expect 2 endless 'int x;' banrye judge /dev/stdin --problem 9655 --language c
require_said "larger than"
