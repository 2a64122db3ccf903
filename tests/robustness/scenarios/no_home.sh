# shellcheck shell=bash
# A user who is not root has a home that is read-only or missing.

as_user=()
((EUID != 0)) || as_user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
cp --remove-destination "$(readlink bin/banrye)" bin/banrye
mkdir -m 555 home
chmod a+rx . bin bin/banrye right.c wrong.c
chmod a+rwx tmp
"${as_user[@]}" test -w "$TMPDIR" || skip "no other user can work here"

for home in "$PWD/home" "$PWD/home/missing"; do
  at_home=("${as_user[@]}" env -u XDG_CACHE_HOME -u XDG_STATE_HOME "HOME=$home")
  judges 0 right.c "${at_home[@]}"
  judges 1 wrong.c "${at_home[@]}"
  require_said "could not be saved"
done
