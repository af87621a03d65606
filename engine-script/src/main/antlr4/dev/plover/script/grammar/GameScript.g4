// The game-script language. docs/script-language.md says what each rule means.
//
// Each list that error recovery resumes in (declarations, itemFields, roomFields, statements) is a
// rule of its own, so that syntax.ErrorRecovery can tell by the rule where it is.
grammar GameScript;

script       : LEVEL name LBRACE declarations RBRACE EOF ;
declarations : declaration* ;
declaration
    : kind=ACTION name block
    | kind=FLAG flagName SEMICOLON
    | kind=ITEM name LBRACE itemFields RBRACE
    | kind=ROOM name LBRACE roomFields RBRACE
    ;

itemFields : itemField* ;
itemField
    : kind=DESCRIPTION COLON STRING SEMICOLON
    | kind=ACTIONS COLON guarded (COMMA guarded)* SEMICOLON
    | kind=SECRET_ITEMS COLON names SEMICOLON
    | kind=ON name block
    ;

roomFields : roomField* ;
roomField
    : kind=DESCRIPTION COLON STRING SEMICOLON
    | kind=ITEMS COLON LBRACKET names? RBRACKET SEMICOLON?
    | kind=NAME COLON guarded SEMICOLON // an exit; the direction is checked as a name is
    ;

// An action or a room, with the items that the player must hold.
guarded : name (LPAREN names RPAREN)? ;
names   : name (COMMA name)* ;

block      : LBRACE statements RBRACE ;
statements : statement* ;
statement
    : kind=PRINT STRING SEMICOLON
    | kind=IF condition block (ELSE IF condition block)* (ELSE block)?
    | kind=(SET | CLEAR) flagName SEMICOLON
    | kind=(GIVE | CONSUME | MOVE) name SEMICOLON
    | kind=LOSE STRING? SEMICOLON
    ;

condition   : conjunction (OR conjunction)* ;
conjunction : term (AND term)* ;
term        : NOT* (HAS name | IN name | flagName | LPAREN condition RPAREN) ;

// The original language reserves seven words. All the others must stay usable as names.
name
    : NAME | DESCRIPTION | ACTIONS | SECRET_ITEMS | ITEMS | FLAG | ON
    | SET | CLEAR | GIVE | CONSUME | MOVE | LOSE | HAS | IN | NOT | AND | OR
    ;
flagName : NAME ;

LEVEL  : 'level' ;
ROOM   : 'room' ;
ITEM   : 'item' ;
ACTION : 'action' ;
IF     : 'if' ;
ELSE   : 'else' ;
PRINT  : 'print' ;

DESCRIPTION  : 'description' ;
ACTIONS      : 'actions' ;
SECRET_ITEMS : 'secret_items' ;
ITEMS        : 'items' ;
FLAG         : 'flag' ;
ON           : 'on' ;
SET          : 'set' ;
CLEAR        : 'clear' ;
GIVE         : 'give' ;
CONSUME      : 'consume' ;
MOVE         : 'move' ;
LOSE         : 'lose' ;
HAS          : 'has' ;
IN           : 'in' ;
NOT          : 'not' ;
AND          : 'and' ;
OR           : 'or' ;

// syntax.AsciiCharStream shows the lexer every other script's letters, digits and spaces as ASCII ones.
NAME : [a-zA-Z_] [a-zA-Z_0-9]* ;

LBRACE    : '{' ;
RBRACE    : '}' ;
LBRACKET  : '[' ;
RBRACKET  : ']' ;
LPAREN    : '(' ;
RPAREN    : ')' ;
COLON     : ':' ;
SEMICOLON : ';' ;
COMMA     : ',' ;

// The second form is the original's, which has no escapes and so may end in a backslash.
STRING : '"' ('\\' ~'\n' | ~["\\\n])* '"' | '"' ~["\n]* '"' ;

SPACE         : [ \t\n]+ -> skip ;
LINE_COMMENT  : '//' ~'\n'* -> skip ;
BLOCK_COMMENT : COMMENT_START '*'+ '/' -> skip ;

// Mistakes, which syntax.ReportingLexer reports and keeps from the parser.
OPEN_STRING  : '"' ~["\n]* ;
OPEN_COMMENT : COMMENT_START ;
STRAY        : [#\\] ~'\n'* | . ;

fragment COMMENT_START : '/*' (~'*' | '*'+ ~[*/])* ;
