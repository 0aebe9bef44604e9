// The Functional Action Language. The section that a sentence stands in selects its start rule.
grammar Fal;

instances : name (Any set | member (Comma member)*) Dot ;
functions
  : name (Comma name)* Colon (sets+=set ((Times sets+=set)* Arrow sets+=set)?)
    (Equal term)? Dot
  ;
variables : variableGroups Dot ;
statement
  : (At step)?
    ( If conditions?
    | Minimize term (If conditions?)?
    | condition (If conditions? | Requires conditions)?
    )
    (Vars variableGroups)? Dot
  ;
directive : (Const name Equal term | Show name (Comma name)* | Concurrent) Dot ;

step : Integer | name | Open term Close ;
variableGroups : variableGroup (Comma variableGroup)* ;
variableGroup : Variable (Comma Variable)* Colon set ;

conditions : condition (Comma condition)* ;
condition
  : Not? ( Unknown Open left=term Close
         | left=term ( relation=(Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual)
                       right=term
                     | In set
                     )?
         )
  ;

set : intersection (operators+=(Plus | Minus) intersection)* ;
intersection : simpleSet (operators+=Star simpleSet)* ;
simpleSet : name | OpenBrace (member (Comma member)*)? CloseBrace | Open set Close ;
member : low=term (Interval high=term)? ;

term : product (operators+=(Plus | Minus) product)* ;
product : factor (operators+=(Star | Slash | Mod) factor)* ;
factor
  : Integer
  | Variable
  | name Prime? (Open term (Comma term)* Close)?
  | Minus factor
  | Abs? Open term Close
  | (Count | Sum | Min | Max) OpenBrace term (Colon conditions?)? CloseBrace
  ;

name : Name | Times ;

Instances : 'instances' ;
Static : 'static' ;
Fluents : 'fluents' ;
Actions : 'actions' ;
Events : 'events' ;
Vars : 'vars' ;
Rules : 'rules' ;
Initially : 'initially' ;
Goals : 'goals' ;

Not : 'not' ;
In : 'in' ;
Any : 'any' ;
Unknown : 'unknown' ;
Mod : 'mod' ;
Abs : 'abs' ;
Times : 'x' ;

Const : '#const' ;
Show : '#show' ;
Concurrent : '#concurrent' ;
Minimize : '#minimize' ;
Requires : '#requires' ;
Count : '#count' ;
Sum : '#sum' ;
Min : '#min' ;
Max : '#max' ;
OtherDirective : '#' Letter+ ;

If : ':-' ;
Arrow : '->' ;
Interval : '..' ;
Dot : '.' ;
Comma : ',' ;
Colon : ':' ;
Prime : '\'' ;
At : '@' ;
Open : '(' ;
Close : ')' ;
OpenBrace : '{' ;
CloseBrace : '}' ;
Plus : '+' ;
Minus : '-' ;
Star : '*' ;
Slash : '/' ;
Equal : '=' ;
NotEqual : '!=' ;
Less : '<' ;
LessEqual : '<=' ;
Greater : '>' ;
GreaterEqual : '>=' ;

Name : [a-z] Letter* ;
Variable : [A-Z] Letter* ;
Integer : [0-9]+ ;

Blank : [ \t\r\n\f\u000B]+ -> skip ;
LineComment : '%' ~[\r\n]* -> skip ;
BlockComment : CommentStart '*'+ '/' -> skip ;
UnclosedComment : CommentStart ;
Stray : . ;

fragment Letter : [A-Za-z0-9_] ;
fragment CommentStart : '/*' (~'*' | '*'+ ~[*/])* ;
