#compdef al2lp

local -a source=(
  '(-h --help)'{-h,--help}'[show the options]'
  '-o+[write here instead of to stdout]:file:_files'
  '--lang=[override the extension]:language:(al fal gdl kif hrf)'
  '--concurrent[allow any number of actions in a step]'
  '*'{-c+,--const=}'[override a #const]:name=value:'
  '--goal=[score at least this]:score:'
  '--role=[whose score counts]:role:(all)'
  '*-W-[fail on any warning, or hide one with no-NAME]:warning:(error)'
  '*:source file:_files -g "*.(al|fal|kif|gdl|lisp|hrf)(-.)"'
)
local -a passes=(
  '--target=[the solver to write for]:solver:(clingo iclingo)'
  '(--max-steps)--horizon=[plans of exactly this many steps]:steps:'
  '(--horizon)--max-steps=[plans of up to this many steps]:steps:'
  '--plans=[which plans are wanted]:promise:(shortest one any cheapest)'
  '--show=[what an answer shows]:atoms:(actions all)'
  '-O+[optimisation level]:level:(0 1 2)'
)
local -a inspection=(
  '--version[show the version]'
  '--emit=[print this instead of the program]:form:(ir task domains graph)'
  '*--print-after=[print the IR after a pass]:pass:'
  '--time-passes[print the time of each pass]'
  '--stats[print findings and times]'
)
local -a search=(
  '-n+[find this many plans, or 0 for all]:count:'
  '-j+[use this many threads]:count:'
  '--engine=[use only this engine]:engine:(asp search)'
  '--memory-limit=[hold no more memory, as in 512M or 4G]:size:'
  '--time-limit=[stop after this long]:seconds:'
  '--stats[print findings and times]'
)
local plans='--format=[how to print plans]:format:(text plan json html)'
local report='--format=[how to print the result]:format:(text json)'
local -a commands=(
  'solve:find a plan and show it'
  'decode:show the plan in the output of a solver'
  'replay:carry out a plan and show each state'
  'check:only report errors and warnings'
)

local command=
if ((CURRENT == 2)); then
  _describe command commands
elif ((${commands[(I)${(b)words[2]}:*]})); then
  command=$words[2]
  shift words
  ((CURRENT--))
fi
case $command in
  solve) _arguments $source $passes $plans $search ;;
  decode) _arguments $source $passes $plans ;;
  replay) _arguments $source $report '--plan=[one step a line]:file:_files' ;;
  check) _arguments $source $report ;;
  *) _arguments $source $passes $inspection ;;
esac
