# shellcheck shell=bash
# Nobody reads the report, or it cannot be written, or a standard stream is closed.

into_a_closed_pipe() {
  local pipe
  exec {pipe}> >(:)
  wait $!
  "$@" >&"$pipe"
}
into_a_full_disk() { "$@" >/dev/full; }
without_output() { "$@" >&-; }
without_input_or_errors() { "$@" <&- 2>&-; }

for file in right.c wrong.c; do
  judges 141 $file into_a_closed_pipe
  judges 3 $file into_a_full_disk
  judges 3 $file without_output
done
edit right.c
judges 0 right.c without_input_or_errors
judges 1 wrong.c without_input_or_errors
