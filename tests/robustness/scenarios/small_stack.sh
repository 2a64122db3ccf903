# shellcheck shell=bash
# The shell allows less stack than the problem does. That is no fault of a program that recurses deeply.

cat >deep.c <<'END'
#include <stdio.h>
int down(int depth) { volatile char frame[1000]; frame[0] = 0; return depth ? down(depth - 1) + frame[0] : 0; }
int main(void) { int n; scanf("%d", &n); puts((n + down(n == 1 ? 20000 : 0)) % 2 ? "SK" : "CY"); }
END

with_small_stack() (ulimit -s 8192 && "$@")
judges 3 deep.c with_small_stack
require_said "ulimit -Hs"
judges 0 right.c with_small_stack
