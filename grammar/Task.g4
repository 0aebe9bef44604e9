// A ground task as text. docs/ground-ir.md describes it.
grammar Task;

sentence
  : ( level | policy | roles | declaration | group | derived | fixpoint | init | condition | action
    | transition | score | target | minimize | cost
    ) Dot
  ;

level : OperatorTask | TransitionSystem ;
policy : '#policy' Word ;
roles : (Roles | '#counted') term (Comma term)* ;
declaration : (Atom | '#choice') term ;
group : (Variable | '#mutex') term (Comma term)* (Comma None)? ;

derived : '#derived' definition ;
fixpoint : '#fixpoint' ('#least' unknowns+=definition)+ ('#derived' helpers+=definition)* ;
definition : reference Becomes formula ;

init : '#init' assignment ;
condition : (Start | Valid | Invariant | Goal) formula ;
action : '#action' term ('#taken' taken=formula)? ('#legal' legal=formula)? ;
transition
  : (Step | '#operator' (term (Comma term)*)?) ('#pre' formula)?
    (('#next' | '#effect') assignment (Comma assignment)*)* ('#cost' amounts)?
  ;
assignment : Not term | term (Becomes formula)? ;

score : '#score' term Equals integer If formula ;
target : '#target' integer ;
minimize : '#minimize' ;
cost : (StartCost | '#endCost') amounts ;
amounts : amount (Comma amount)* ;
amount : integer (If formula)? ;

formula : conjunction ('|' conjunction)* ;
conjunction : operand ('&' operand)* ;
operand : Not? (True | False | reference | sum | Open formula Close) ;
sum : integer OpenBrace summand (Comma summand)* CloseBrace ;
summand : operand (Equals Integer)? ;
reference : Label | term ;

term : integer | Builtin? (Word | String) (Open term (Comma term)* Close)? ;
integer : '-'? Integer ;

OperatorTask : '#operatorTask' ;
TransitionSystem : '#transitionSystem' ;
Roles : '#roles' ;
Atom : '#atom' ;
Variable : '#variable' ;
None : '#none' ;
Start : '#start' ;
Valid : '#valid' ;
Invariant : '#invariant' ;
Goal : '#goal' ;
Step : '#step' ;
StartCost : '#startCost' ;
If : '#if' ;
True : '#true' ;
False : '#false' ;
Not : 'not' ;
Becomes : ':=' ;
Equals : '=' ;
Dot : '.' ;
Comma : ',' ;
Builtin : '$' ;
Open : '(' ;
Close : ')' ;
OpenBrace : '{' ;
CloseBrace : '}' ;
Integer : [0-9]+ ;
Word : [a-z] [A-Za-z0-9_]* ;
Label : [A-Z] [A-Za-z0-9_]* ;
String : '"' (~["\\\n] | '\\' ["\\] | '\\x' [0-9a-f] [0-9a-f])* '"' ;
Blank : ([ \t\r\n\f]+ | '%' ~[\r\n]*) -> skip ;
UnknownKeyword : '#' [A-Za-z0-9_]+ ;
Stray : . ;
