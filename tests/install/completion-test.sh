#!/usr/bin/env bash
# Types into bash and zsh on a terminal, presses Tab, and sees which words the command gets.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"

# What is typed, with ^ for Tab, and the words that result.
cases=(
  'jud^' 'judge'
  '--vers^' '--version'
  '--locale k^ sol^' '--locale|ko|solve'
  'solve adult-s^' 'solve|adult-shark'
  'solve 1707^ 내^' 'solve|17070|내 풀이.py'
  'solve --cases --locale en 1707^' 'solve|--cases|--locale|en|17070'
  'solve --param a=1 1707^' 'solve|--param|a=1|17070'
  'solve 9655 --expl^' 'solve|9655|--explain'
  'gen 9655 --size m^' 'gen|9655|--size|max'
  'gen --size=l^ 1707^' 'gen|--size=large|17070'
  'gen 9655 --seed 내^' 'gen|9655|--seed|내'
  'judge 내^ --problem adult-s^' 'judge|내 풀이.py|--problem|adult-shark'
  'judge --language kot^' 'judge|--language|kotlin'
  'list --tag sams^' 'list|--tag|samsung'
  'doctor 내^' 'doctor|내'
)

# check_shell COMMAND SET_UP
check_shell() {
  local index
  rm -f got expected
  {
    # shellcheck disable=SC2016
    printf '%s\n' "$2" 'banrye() { local IFS="|"; echo "$*" >>got; }'
    for ((index = 0; index < ${#cases[@]}; index += 2)); do
      echo "banrye ${cases[index]//^/$'\t'}"
      echo "${cases[index + 1]}" >>expected
    done
    echo exit
  } >keys
  TERM=xterm INPUTRC=/dev/null script --quiet --command "$1" /dev/null <keys >screen
  diff expected got || fail "$1 completed wrongly: $(cat -v screen)"
}

touch "내 풀이.py"
cp -r "$BUILD_DIR/manual" .
check_shell "bash --norc -i" "source manual/banrye.bash"
# shellcheck disable=SC2016
check_shell "zsh -f -i" 'bindkey -e; fpath=($PWD/manual $fpath); autoload compinit; compinit -u -D'
