grammar Sums;

program : statement+ EOF ;
statement : name=NAME '=' expression ';' # Assign | expression ';' # Show ;
expression
    : <assoc=right> expression '^' expression
    | expression op=('*' | '/') expression
    | expression op=('+' | '-') expression
    | NAME '(' (arguments+=expression (',' arguments+=expression)*)? ')'
    | '(' expression ')'
    | NUMBER
    | NAME
    ;

NAME : [\p{Alpha}_] [a-zA-Z0-9_]* ;
NUMBER : [0-9]+ ('.' [0-9]+)? ;
SPACE : [ \t\r\n]+ -> skip ;
