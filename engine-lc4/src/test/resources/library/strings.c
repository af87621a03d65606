#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int sign(int n) { return (n > 0) - (n < 0); }
static void show(const char *text) { printf("[%s]", text ? text : "none"); }

int main(void) {
  const char *words[] = {"", "a", "ab", "abc", "abd", "b"};
  for (int i = 0; i < 6; i++, puts("")) {
    for (int j = 0; j < 6; j++) {
      printf("%d/%d ", sign(strcmp(words[i], words[j])), sign(strncmp(words[i], words[j], 2)));
    }
  }
  const char *text = "banana split";
  show(strchr(text, 'n')), show(strchr(text, 'z')), show(strchr(text, 0));
  show(strrchr(text, 'a')), show(strrchr(text, 'z')), show(strrchr(text, 0));
  show(strstr(text, "nas")), show(strstr(text, "na s")), show(strstr(text, "")), show(strstr("", ""));
  show(strpbrk(text, "ts")), show(strpbrk(text, "xyz"));
  show(memchr(text, 'n', 2)), show(memchr(text, 'n', 3));
  printf("\n%d %d %d\n", (int)strspn(text, "nab"), (int)strcspn(text, "p "), (int)strcspn(text, ""));

  char buffer[16];
  memset(buffer, '.', 15);
  buffer[15] = 0;
  show(strncpy(buffer, "abcdef", 3)), show(strncpy(buffer, "xy", 4)), show(buffer + 4);
  show(strcat(strcpy(buffer, "one"), "+two")), show(strncat(buffer, "three", 2));
  show(memmove(buffer + 2, buffer, 5)), show(memmove(buffer, buffer + 3, 4));
  printf(" %d %d\n", sign(memcmp("ab\0x", "ab\0y", 4)), memcmp("ab", "ac", 1));

  char *list = strdup(",,one, two,,three,");
  for (char *item = strtok(list, ", "); item; item = strtok(NULL, ", ")) show(item);
  show(strtok(NULL, ", "));
  free(list);
  puts("");

  int (*classes[])(int) = {isalnum, isalpha, isblank, iscntrl, isdigit, isgraph,
                           islower, isprint, ispunct, isspace, isupper, isxdigit};
  for (int i = 0; i < 12; i++, puts("")) {
    for (int c = EOF; c < 256; c++) {
      if (!classes[i](c) != !(c > EOF && classes[i](c - 1))) printf("%d ", c);
    }
  }
  for (int c = ' '; c <= '~'; c++) printf("%c%c", toupper(c), tolower(c));
  div_t parts = div(-7, 2);
  printf("\n%d %d %d\n", parts.quot, parts.rem, abs(-32767));
  return 0;
}
