# Completion for bash. It reads the commands, options and their values from `al2lp --help`.
_al2lp() {
  local word=$2 before=$3 commands help words
  commands=$("$1" --help | sed -n '/^SUBCOMMANDS/,/^$/ s/^  \([a-z]*\) .*/\1/p')
  if ((COMP_CWORD > 1)) && grep -qxFe "${COMP_WORDS[1]}" <<<"$commands"; then
    help=$("$1" "${COMP_WORDS[1]}" --help)
  else
    help=$("$1" --help)
  fi
  # bash splits `--target=clingo` at the `=`.
  [[ $word == = ]] && word=
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}

  words=$(awk -v option="$before" '$1 == option && $2 ~ /[|]/ { print $2 }' <<<"$help")
  if [[ $before == -W || $word == -W* ]]; then
    # The error for an unknown name lists the known ones.
    words="error $("$1" -Wno- 2>&1 | sed -n 's/.*for one of /no-/p' | sed 's/, / no-/g')"
    [[ $word == -W* ]] && words=-W${words// / -W}
  elif [[ -z $words && $word == -* ]]; then
    words=$(grep -oE '^ +-[a-zA-Z,-]+' <<<"$help")
  elif ((COMP_CWORD == 1)); then
    words=$commands
  fi
  COMPREPLY=($(compgen -W "${words//[|,]/ }" -- "$word"))
  if ((COMP_CWORD == 1)) && [[ $word != -* ]]; then
    local IFS=$'\n'
    COMPREPLY+=($(compgen -f -- "$word"))
  fi
}
complete -o default -o filenames -F _al2lp al2lp
