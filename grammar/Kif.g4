// The Game Description Language in prefix form. Keywords are words like any other, since a game
// may also use them as terms.
grammar Kif;

file : expression* EOF ;

expression : Word | Variable | Open expression* Close ;

Open : '(' ;
Close : ')' ;
Variable : '?' Character+ ;
Word : Initial Character* ;

Comment : ';' ~[\r\n]* -> skip ;
Blank : [ \t\r\n\f\u000B]+ -> skip ;
Stray : . ;

// Printable ASCII, but for brackets, `;` and `?`.
fragment Initial : [!-'*-:<->@-~] ;
fragment Character : Initial | '?' ;
