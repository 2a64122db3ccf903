# shellcheck shell=bash
# Completes banrye's command line in bash. It does not need the bash-completion package.
#
# The build appends `_banrye_offers COMMAND PLACE`, which prints what may stand there: words, <file>, <folder> or
# <anything>. PLACE is an operand's number, an option that takes a value, or "-" for the names of the options.

_banrye() {
  local current=$2 command='' operand=0 option='' word offers
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ $word == = ]]; then
      # bash splits --name=value and NAME=VALUE at the sign, so the next word is still part of a value.
      option=${option:-=}
    elif [[ -n $option ]]; then
      option=''
    elif [[ $word == -?* ]]; then
      [[ -z $(_banrye_offers "$command" "$word") ]] || option=$word
    elif [[ -z $command ]]; then
      command=$word
    else
      ((++operand))
    fi
  done
  [[ -n $option || $current != -* ]] || option=-
  offers=$(_banrye_offers "$command" "${option:-$operand}")
  COMPREPLY=()
  case $offers in
    '<file>') compopt -o default ;;
    '<folder>') compopt -o dirnames ;;
    '<anything>') ;;
    *) mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current") ;;
  esac
}

complete -F _banrye banrye
