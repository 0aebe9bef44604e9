// The Game Description Language in infix form.
grammar Infix;

file : sentence* EOF ;

// Operators of the newer dialect are read only so that they can be refused by name.
sentence : disjunction (If disjunction | (NewerOperator disjunction)+)? Stop? ;

disjunction : conjunction (Or conjunction)* ;
conjunction : negation (And negation)* ;
negation : Not* (term | Open disjunction Close) ;

term : (Word | Variable) (Open (term (Comma term)*)? Close)? ;

If : ':-' ;
NewerOperator : '::' | '==>' ;
Or : '|' ;
And : '&' ;
Not : '~' ;
Open : '(' ;
Close : ')' ;
Comma : ',' ;
Stop : '.' ;
Variable : [A-Z_] Character* ;
Word : Character+ | '-'? [0-9]+ '.' [0-9]+ | '"' ~["\r\n]* '"' ;

Comment : '%' ~[\r\n]* -> skip ;
Blank : [ \t\r\n\f\u000B]+ -> skip ;
Stray : . ;

fragment Character : [a-zA-Z0-9_+*/<>$@^\-] ;
