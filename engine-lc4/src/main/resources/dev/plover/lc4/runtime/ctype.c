#include <ctype.h>

/* One comparison does, because a value below the range wraps round to a large one. */
#define WITHIN(c, first, last) ((unsigned)((c) - (first)) <= (last) - (first))
#define CASE_BIT 32
#define DELETE 127

int isdigit(int c) { return WITHIN(c, '0', '9'); }
int islower(int c) { return WITHIN(c, 'a', 'z'); }
int isupper(int c) { return WITHIN(c, 'A', 'Z'); }
int isalpha(int c) { return WITHIN(c | CASE_BIT, 'a', 'z'); }
int isalnum(int c) { return isalpha(c) || isdigit(c); }
int isxdigit(int c) { return isdigit(c) || WITHIN(c | CASE_BIT, 'a', 'f'); }
int isblank(int c) { return c == ' ' || c == '\t'; }
int isspace(int c) { return c == ' ' || WITHIN(c, '\t', '\r'); }
int iscntrl(int c) { return WITHIN(c, 0, ' ' - 1) || c == DELETE; }
int isprint(int c) { return WITHIN(c, ' ', '~'); }
int isgraph(int c) { return WITHIN(c, '!', '~'); }
int ispunct(int c) { return isgraph(c) && !isalnum(c); }

int tolower(int c) { return isupper(c) ? c + CASE_BIT : c; }
int toupper(int c) { return islower(c) ? c - CASE_BIT : c; }
