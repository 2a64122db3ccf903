# shellcheck shell=bash
# Every file of the cache is cut, overwritten or replaced.

cut_short() { truncate -s $((RANDOM * $(stat -c %s "$1") / 32768)) "$1"; }
overwrite_a_part() {
  printf 'damage' | dd of="$1" bs=1 seek=$((RANDOM * $(stat -c %s "$1") / 32768)) conv=notrunc status=none
}
swap_with_another() { cp -f "$(find cache/banrye/builds -type f -size +100k | sort | head -n 1)" "$1" 2>/dev/null || true; }
make_a_folder() { rm "$1" && mkdir "$1"; }

judges 0 right.c
cp -r cache sound
for _ in $(rounds 1); do
  for damage in cut_short overwrite_a_part swap_with_another make_a_folder; do
    rm -r cache
    cp -r sound cache
    for file in cache/banrye/builds/*; do $damage "$file"; done
    judges 0 right.c
    judges 1 wrong.c
  done
done

rm -r cache
touch cache
judges 0 right.c
