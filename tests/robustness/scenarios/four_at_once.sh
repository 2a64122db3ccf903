# shellcheck shell=bash
# Four judges build the same two files into one cache, and save into one folder.

for round in $(rounds 2); do
  number=$((2 * (round % 4) + 1))
  stone_game wrong.c "n % 2 && n != $number"
  edit right.c
  judges=()
  for _ in 1 2; do
    judges 0 right.c &
    judges+=($!)
    judges 1 wrong.c &
    judges+=($!)
  done
  for judge in "${judges[@]}"; do wait "$judge"; done
  grep -qrx $number state || fail "the counterexample $number is not saved"
done
