// The intermediate representation as text. docs/ir.md describes it.
grammar Ir;

sentence
  : ( stage | policy | remark | roles | score | target | costs | function | predicates | section
    | logicRule
    ) Dot
  ;

stage : '#stage' Word ;
policy : '#policy' Word ;
remark : '#remark' String ;
roles : list=('#roles' | '#counted') term (Comma term)* ;
score : '#score' term '=' integer ;
target : '#target' integer ;
costs : '#costs' least=integer '..' greatest=integer Ranked? ;
function
  : '#function' Word self=name (Open domain+=name (Comma domain+=name)* Close)?
    Colon range=name ('=' term)? Show?
  ;
predicates : list=('#timed' | Show | '#minimize') predicate (Comma predicate)* ;
predicate : name '/' Integer ;
section : '#static' | '#initial' | '#always' | '#transition' | '#goal' ;

logicRule : ('#note' String)? ((atom | choice) body? | body) ;
choice : lower=integer? OpenBrace atom conditions? CloseBrace upper=integer? ;
body : ':-' (literal (Comma literal)*)? ;
literal : Not? (atom | aggregate) | comparison ;
comparison : term relation=('=' | '!=' | '<' | '<=' | '>' | '>=') term ;
aggregate
  : (result=variable '=')? lower=term?
    OpenBrace atom ('=' weight=term)? conditions? CloseBrace upper=term?
  ;
conditions : Colon atom (Comma atom)* ;
atom : name Prime? arguments? ;

term : sum (operators+='..' sum)* ;
sum : product (operators+=('+' | Minus) product)* ;
product : factor (operators+=('*' | '/' | '\\') factor)* ;
factor : integer | variable | name arguments? | Open term Close | '|' absolute=term '|' ;
arguments : Open term (Comma term)* Close ;
integer : Minus? Integer ;
variable : Variable | '?' name ;
name : Builtin? (Word | String) ;

Show : '#show' ;
Ranked : '#ranked' ;
Not : 'not' ;
Dot : '.' ;
Comma : ',' ;
Colon : ':' ;
Minus : '-' ;
Prime : '\'' ;
Builtin : '$' ;
Open : '(' ;
Close : ')' ;
OpenBrace : '{' ;
CloseBrace : '}' ;
Integer : [0-9]+ ;
Word : [a-z] [A-Za-z0-9_]* ;
Variable : [A-Z_] [A-Za-z0-9_]* ;
String : '"' (~["\\\n] | '\\' ["\\] | '\\x' [0-9a-f] [0-9a-f])* '"' ;
Blank : ([ \t\r\n\f]+ | '%' ~[\r\n]*) -> skip ;
Stray : . ;
