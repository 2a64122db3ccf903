# shellcheck shell=bash
# The cache, the saved counterexamples and the temporary files are each on a disk with little or no room.

mkdir disk
unshare -rm mount -t tmpfs tmpfs disk 2>/dev/null || skip "a private file system cannot be mounted here"

# on_disk VARIABLE KILOBYTES COMMAND... points the variable at a disk that has so much room.
on_disk() {
  # shellcheck disable=SC2016
  unshare -rm bash -ec 'mount -t tmpfs -o "size=$(($2 + 4))k" tmpfs disk; echo >disk/filler
    status=0; env "$1=$PWD/disk" "${@:3}" || status=$?
    if find disk -name "*banrye-*" | grep .; then exit 99; fi; exit $status' - "$@"
}

judges 0 right.c on_disk XDG_CACHE_HOME 0
judges 1 wrong.c on_disk XDG_STATE_HOME 0
require_said "could not be saved"
judges 3 right.c on_disk TMPDIR 0
require_said "the disk is full"

for _ in $(rounds 3); do
  edit right.c
  judges "0 3" right.c on_disk TMPDIR $((RANDOM % 2 ? RANDOM % 32 : RANDOM % 1200))
  judges "1 3" wrong.c on_disk TMPDIR $((RANDOM % 1200))
  judges 0 right.c on_disk XDG_CACHE_HOME $((RANDOM % 1200))
done
