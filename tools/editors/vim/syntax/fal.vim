" Highlights the Functional Action Language.
if exists('b:current_syntax')
  finish
endif

syntax keyword falHeading instances static fluents actions events vars rules initially goals
syntax keyword falKeyword not in any unknown mod abs
syntax keyword falBuiltin boolean true false
syntax match falVariable /\<\u\w*/
syntax match falNumber /\<\d\+\>/
syntax match falOperator /:-\|->\|\.\.\|[!<>]=\|[-+*\/=<>'@]/
syntax match falDirective /#\(const\|show\|concurrent\|minimize\|requires\|count\|sum\|min\|max\)\>/
syntax match falComment /%.*/ contains=@Spell
syntax region falComment start=/\/\*/ end=/\*\// contains=@Spell
syntax sync fromstart

highlight default link falHeading Structure
highlight default link falKeyword Keyword
highlight default link falBuiltin Constant
highlight default link falVariable Identifier
highlight default link falNumber Number
highlight default link falOperator Operator
highlight default link falDirective PreProc
highlight default link falComment Comment

let b:current_syntax = 'fal'
