#include "check.h"

static const char *name(void) { return __func__; }

static void test(void) {
  char buffer[] = "a\0b", *empty = "";
  const char *awkward = "; \" \\ \r\t\a\b\f\v ' ; .FILL";
  CHECK(sizeof buffer == 4 && buffer[2] == 'b' && !*empty && sizeof "" == 1);
  CHECK(sizeof("ab" "" "c") == 4 && "abc"[1] == 'b' && *"z" == 122 && 1["xy"] == 'y');
  CHECK("\1012"[0] == 'A' && "\1012"[1] == '2' && "\x41" "1"[0] == 'A' && "\08"[1] == '8');
  CHECK(sizeof "\x0041" == 2 && '\x7f' == 127 && '\0' == 0 && '\177' == 127);
  CHECK('\'' == 39 && '"' == 34 && '\"' == 34 && '\?' == 63 && '\\' == 92 && ';' == 59);
  CHECK(awkward[2] == 34 && awkward[4] == 92 && awkward[6] == 13 && awkward[7] == 9);
  CHECK(awkward[8] == 7 && awkward[9] == 8 && awkward[10] == 12 && awkward[11] == 11);
  CHECK(strlen(awkward) == 22 && strlen("  two  ") == 7 && strlen("\\n") == 2);
  SAME("??(??)??<??>??=??!??'??-??/??/", "[]{}#|^~\\");
  SAME("what?\?!", "what?" "?!");
  SAME(name(), "name");
  CHECK(L'x' == 'x' && L"wide"[3] == 'e' && sizeof 'a' == sizeof(int));
  CHECK(0 == 00 && 0777 == 511 && 0XaB == 171 && 10u == 10UL && 7l == 7LU && 0xE + 1 == 15);
  CHECK(0xFFFF > 0 && 40000 > 32767 && 65535U / 2 == 32767 && -32768 < 0 && 0x8000 >> 15 == 1);
  CHECK(sizeof *&"four" == 5 && sizeof(0, buffer) == sizeof(char *));
}
