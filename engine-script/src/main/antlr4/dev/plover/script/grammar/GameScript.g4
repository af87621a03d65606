// The game-script language. docs/script-language.md says what each rule means.
//
// Each list that error recovery resumes in (declarations, itemFields, roomFields, statements) is a
// rule of its own, so that syntax.ErrorRecovery can tell by the rule where it is.
grammar GameScript;

script       : LEVEL name LBRACE declarations RBRACE EOF ;
declarations : declaration* ;
declaration
    : kind=ACTION name STRING? block
    | kind=FLAG word (WHEN condition)? SEMICOLON
    | kind=NUMBER word COLON INTEGER RANGE INTEGER (EQUALS INTEGER)? SEMICOLON
    | kind=ITEM name LBRACE itemFields RBRACE
    | kind=ROOM name LBRACE roomFields RBRACE
    | kind=(TITLE | OPENING) COLON STRING SEMICOLON
    | kind=START COLON name SEMICOLON
    | kind=INVENTORY COLON LBRACKET names? RBRACKET SEMICOLON?
    | kind=EACH TURN block
    | behavior
    ;

itemFields : itemField* ;
itemField
    : kind=SECRET_ITEMS COLON names SEMICOLON
    | kind=(SCENERY | PLURAL) SEMICOLON
    | kind=HIDDEN_WORD WHEN condition SEMICOLON
    | appearance
    | behavior
    ;

roomFields : roomField* ;
roomField
    : kind=ITEMS COLON LBRACKET names? RBRACKET SEMICOLON?
    | kind=DARK WHEN condition (COLON text)? SEMICOLON
    | kind=EACH occasion=(TURN | VISIT) block
    | kind=(NAME | IN) COLON passage SEMICOLON // the direction is checked as a name is
    | kind=EXIT name STRING? COLON passage SEMICOLON
    | appearance
    | behavior
    ;

// What rooms and items share.
appearance
    : kind=DESCRIPTION (WHEN condition)? COLON text SEMICOLON
    | kind=(NAME_WORD | ARTICLE) COLON STRING SEMICOLON
    ;

// What rooms, items and the level share.
behavior
    : kind=ACTIONS COLON guarded (COMMA guarded)* SEMICOLON
    | kind=ON name block
    | kind=BEFORE name? block
    ;

passage : REFUSE text (WHEN condition)? | guarded ;

// An action or a room, with what the player must hold, what must be true, and when it is offered.
guarded
    : name (LPAREN names RPAREN)? (IF test=condition (ELSE text)?)? (WHEN offered=condition)?
    ;
names : name (COMMA name)* ;

block      : LBRACE statements RBRACE ;
statements : statement* ;
statement
    : kind=PRINT text SEMICOLON
    | kind=IF condition block (ELSE IF condition block)* (ELSE block)?
    | kind=SET word (TO value)? SEMICOLON
    | kind=CLEAR word SEMICOLON
    | kind=ADD value TO word SEMICOLON
    | kind=SUBTRACT value FROM word SEMICOLON
    | kind=(GIVE | CONSUME | MOVE | CUE) name SEMICOLON
    | kind=PUT name place SEMICOLON
    | kind=(WIN | LOSE | REFUSE) text? SEMICOLON
    ;

condition   : conjunction (OR conjunction)* ;
conjunction : term (AND term)* ;
term
    : NOT*
      ( HAS name
      | IN name
      | word (IS (place | NOWHERE) | relation=(EQUALS | RELATION) value)?
      | LPAREN condition RPAREN
      )
    ;
place : IN name | HERE ;
value : INTEGER | word ;

// Quoted text has no placeholders, so that a script of any release keeps its words.
text : (STRING | word) (PLUS (STRING | word))* ;

// The original language reserves seven words. All the others must stay usable as names.
name
    : NAME | DESCRIPTION | ACTIONS | SECRET_ITEMS | ITEMS | FLAG | ON
    | SET | CLEAR | GIVE | CONSUME | MOVE | LOSE | HAS | IN | NOT | AND | OR
    | keyword
    ;

// A name that can stand alone in a condition.
word : NAME | keyword ;

// The keywords since release 0.1.0, whose scripts may call a flag by any of them.
keyword
    : TITLE | OPENING | START | INVENTORY | NUMBER | NAME_WORD | ARTICLE | PLURAL | SCENERY
    | HIDDEN_WORD | DARK | EXIT | WHEN | BEFORE | EACH | TURN | VISIT | REFUSE | WIN | PUT | CUE
    | ADD | SUBTRACT | TO | FROM | IS | HERE | NOWHERE
    ;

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

TITLE       : 'title' ;
OPENING     : 'opening' ;
START       : 'start' ;
INVENTORY   : 'inventory' ;
NUMBER      : 'number' ;
NAME_WORD   : 'name' ;
ARTICLE     : 'article' ;
PLURAL      : 'plural' ;
SCENERY     : 'scenery' ;
HIDDEN_WORD : 'hidden' ;
DARK        : 'dark' ;
EXIT        : 'exit' ;
WHEN        : 'when' ;
BEFORE      : 'before' ;
EACH        : 'each' ;
TURN        : 'turn' ;
VISIT       : 'visit' ;
REFUSE      : 'refuse' ;
WIN         : 'win' ;
PUT         : 'put' ;
CUE         : 'cue' ;
ADD         : 'add' ;
SUBTRACT    : 'subtract' ;
TO          : 'to' ;
FROM        : 'from' ;
IS          : 'is' ;
HERE        : 'here' ;
NOWHERE     : 'nowhere' ;

// syntax.AsciiCharStream shows the lexer every other script's letters and spaces as ASCII ones,
// and its digits and marks as U+007F.
NAME : [a-zA-Z_] NAME_PART* ;

LBRACE    : '{' ;
RBRACE    : '}' ;
LBRACKET  : '[' ;
RBRACKET  : ']' ;
LPAREN    : '(' ;
RPAREN    : ')' ;
COLON     : ':' ;
SEMICOLON : ';' ;
COMMA     : ',' ;

PLUS     : '+' ;
RANGE    : '..' ;
EQUALS   : '=' '='? ;
RELATION : '!=' | [<>] '='? ;
INTEGER  : '-'? [0-9]+ ;

// The second form is the original's, which has no escapes and so may end in a backslash.
STRING : '"' ('\\' ~'\n' | ~["\\\n])* '"' | '"' ~["\n]* '"' ;

SPACE         : [ \t\n]+ -> skip ;
LINE_COMMENT  : '//' ~'\n'* -> skip ;
BLOCK_COMMENT : COMMENT_START '*'+ '/' -> skip ;

// Mistakes, which syntax.ReportingLexer reports and keeps from the parser.
OPEN_STRING  : '"' ~["\n]* ;
OPEN_COMMENT : COMMENT_START ;
STRAY        : [#\\] ~'\n'* | [0-9]+ [a-zA-Z_] NAME_PART* | . ;

fragment NAME_PART     : [a-zA-Z_0-9\u007F] ;
fragment COMMENT_START : '/*' (~'*' | '*'+ ~[*/])* ;
