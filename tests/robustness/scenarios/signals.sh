# shellcheck shell=bash
# A judge is interrupted or killed at a random moment. It ends by the signal, or with the true verdict.

start=${EPOCHREALTIME/./}
edit right.c
judges 0 right.c
whole_run=$((${EPOCHREALTIME/./} - start))

for round in $(rounds 4); do
  for signal in INT TERM KILL; do
    if ((round % 2)); then file=right.c verdict=0; else file=wrong.c verdict=1; fi
    ((RANDOM % 2)) || edit $file
    delay=$((whole_run * RANDOM / 32768 + 1))e-6
    judges "$verdict $((128 + $(kill -l $signal)))" $file timeout --foreground --preserve-status -s $signal "$delay"
    require_no_processes
    # What a killed judge leaves, the next one removes.
    [[ $signal != KILL ]] || judges 0 right.c
    require_no_temporary_files
  done
done
