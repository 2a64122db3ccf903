#!/usr/bin/env bash
# Both manual pages render without warnings, and have every option that --help has.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"

# check_page FILE LOCALE HEADING
check_page() {
  local page command option
  expect_status 0 env MANWIDTH=80 man --warnings=w --local-file "$BUILD_DIR/manual/$1"
  expect_equal "$(<errors)" ""
  page=$(<out)
  expect_within "$page" "$3"
  expect_within "$page" adult-shark
  for command in $(command_names); do
    expect_within "$page" "banrye $command "
    for option in $("$BUILD_DIR/banrye" "$command" --help --locale "$2" | grep -o '^  --[a-z-]*'); do
      expect_within "$page" "$option"
    done
  done
}

expect_within "$(command_names)" judge
check_page banrye.1 en "EXIT STATUS"
check_page banrye.ko.1 ko "종료 코드"
