#!/usr/bin/env bash
# The tarball and the .deb, unpacked somewhere else, solve and judge.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"

# check_tree PREFIX
check_tree() {
  local banrye=$1/bin/banrye file
  expect_equal "$("$banrye" --version)" "banrye $VERSION"
  expect_equal "$("$banrye" solve 9655 <<<4)" CY
  expect_status 0 "$banrye" judge --problem 9655 right.py
  expect_status 1 "$banrye" judge --problem 9655 wrong.py --json --budget 0
  expect_within "$(tr -d ' ' <out)" '"verdict":"WA"'

  for file in include/banrye/version.hpp share/bash-completion/completions/banrye \
    share/doc/banrye/{copyright,docs/install.md}; do
    [[ -s $1/$file ]] || fail "$file is missing"
  done
  if grep -rlIF --exclude-dir=doc -e "$SOURCE_DIR/" -e "$BUILD_DIR/" "$1"; then fail "those files name the build's folders"; fi
}

check_notices() {
  local package
  while read -r package; do
    [[ ! -e /usr/share/doc/$package/copyright ]] || cmp "/usr/share/doc/$package/copyright" "$1/$package.copyright"
  done <"$SOURCE_DIR/scripts/libraries.txt"
  expect_within "$(<"$1/sources.txt")" "gmp "
  expect_within "$(<"$1/common-licenses/LGPL-3")" "GNU LESSER GENERAL PUBLIC LICENSE"
}

echo 'print("SK" if int(input()) % 2 else "CY")' >right.py
echo 'print("SK" if int(input()) % 4 else "CY")' >wrong.py
LC_ALL=C cpack --config "$BUILD_DIR/CPackConfig.cmake" -B "$scratch/만든 패키지"

tar -xf "만든 패키지"/banrye-*.tar.gz
mv banrye-"$VERSION"-linux-* "옮긴 폴더"
check_tree "$scratch/옮긴 폴더"

command -v dpkg-query >/dev/null || exit 0
deb=("만든 패키지/banrye_${VERSION}_"*.deb)
expect_within "$(dpkg-deb --field "${deb[0]}" Depends)" "libgmp-dev, libprimesieve-dev (>= "
expect_within "$(dpkg-deb --field "${deb[0]}" Recommends)" "g++"
dpkg-deb --extract "${deb[0]}" "데비안 패키지"
prefix="$scratch/데비안 패키지/usr"
check_tree "$prefix"
check_notices "$prefix/share/doc/banrye/third-party"
gzip --test "$prefix"/share/man/{,ko/}man1/banrye.1.gz
cmp "$BUILD_DIR/manual/_banrye" "$prefix/share/zsh/vendor-completions/_banrye"
