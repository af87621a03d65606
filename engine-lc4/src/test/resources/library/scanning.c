#include <stdio.h>
#include <stdlib.h>

int main(void) {
  const char *lines[] = {"12 34", " -5\t+6", "7,8", "x", "", "  ", "9", "1 -"};
  for (int i = 0; i < 8; i++) {
    int a = 0, b = 0;
    int found = sscanf(lines[i], "%d %d", &a, &b);
    printf("%d: %d %d\n", found, a, b);
  }
  int n[4], found;
  unsigned u;
  char word[8], c, d;
  found = sscanf("0x1f 017 -9 ff", "%i%i%i%x", &n[0], &n[1], &n[2], &u);
  printf("%d: %d %d %d %u\n", found, n[0], n[1], n[2], u);
  found = sscanf("12345 longword", "%2d%*1d%d %4s%c", &n[0], &n[1], word, &c);
  printf("%d: %d %d %s %c\n", found, n[0], n[1], word, c);
  found = sscanf("50% (a b)", "%d%% (%c %c)", &n[0], &c, &d);
  printf("%d: %d %c %c\n", found, n[0], c, d);
  char rest[16];
  found = sscanf("ab-c]9, two words\nnext", "%7[]a-c-]%d,%[^\n]", word, &n[0], rest);
  printf("%d: %s %d <%s>\n", found, word, n[0], rest);
  printf("%d %d\n", sscanf(" a", "%[a]", word), sscanf("", "%[^]]", word));

  const char *numbers[] = {"  42abc", "-0x7fz", "0755", "0x", "zz", "+", "-32768", "101"};
  int bases[] = {10, 0, 0, 16, 36, 10, 10, 2};
  for (int i = 0; i < 8; i++) {
    char *end;
    int value = strtol(numbers[i], &end, bases[i]);
    printf("%d [%s]\n", value, end);
  }
  printf("%u %d %d\n", (unsigned)strtoul("65535", NULL, 10), atoi("-0012"), atoi("0x10"));
  return 0;
}
