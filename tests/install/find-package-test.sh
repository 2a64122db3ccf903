#!/usr/bin/env bash
# A project finds the library in an installed tree that has since been moved.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"

cmake --install "$BUILD_DIR" --prefix "$scratch/first" >/dev/null
mv first "옮긴 폴더"
if grep -rE --include='*.cmake' '(^|[";: ])/(usr|home|opt|tmp)/' "옮긴 폴더"; then
  fail "the package names folders of this machine"
fi

check_consumer "-DCMAKE_PREFIX_PATH=$scratch/옮긴 폴더" "-DBANRYE_VERSION=$VERSION"
expect_within "$(grep ^banrye_DIR build/CMakeCache.txt)" "옮긴 폴더"

expect_status 1 cmake build -DCMAKE_DISABLE_FIND_PACKAGE_GMP=ON
expect_within "$(<errors)" libgmp-dev
