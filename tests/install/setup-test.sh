#!/usr/bin/env bash
# ./run where it cannot install or build: it says why on standard error, and exits with 3.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"

# A copy with nothing built, and a PATH of stand-ins, so that nothing is really installed.
mkdir -p "새 폴더/scripts" bin
cp "$SOURCE_DIR/run" "새 폴더"
cp "$SOURCE_DIR"/scripts/{setup.sh,libraries.txt} "새 폴더/scripts"
for tool in bash awk date dirname env mkdir nproc readlink rm true; do ln -s "$(type -P "$tool")" bin; done

# stand_in NAME BODY
stand_in() {
  printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
  chmod +x "bin/$1"
}

# expect_refusal PART [VARIABLE=VALUE]
expect_refusal() {
  expect_status 3 env PATH="$scratch/bin" "${@:2}" "새 폴더/run" list
  expect_equal "$(<out)" ""
  expect_within "$(<errors)" "$1"
}

stand_in id 'echo 1000'
expect_refusal "This is not a Debian system"
expect_within "$(<errors)" libprimesieve-dev
expect_within "$(<errors)" "cmake is not installed"
expect_refusal "데비안 계열이 아니어서" LC_ALL= LC_MESSAGES= LANG=ko_KR.UTF-8

stand_in dpkg-query 'case "$*" in *libgmp-dev) exit 1 ;; esac; echo installed'
stand_in apt-get 'exit 100'
expect_refusal "Ask an administrator to run: apt-get install libgmp-dev"

stand_in sudo 'exec "$@"'
expect_refusal "Could not install: libgmp-dev"
stand_in sudo 'exit 1'
expect_refusal "Ask an administrator to run: apt-get install libgmp-dev"

stand_in dpkg-query 'echo installed'
stand_in cmake 'exit 1'
expect_refusal "The build failed"
