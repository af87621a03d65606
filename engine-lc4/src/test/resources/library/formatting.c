#include <stdarg.h>
#include <stdio.h>

static void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
}

int main(void) {
  const char *signed_formats[] = {"%d", "%i", "%7d", "%-7d", "%07d", "%+d", "% d", "%.3d", "%8.4d",
                                  "%-+8.3d", "%08.3d", "%.0d", "%+07d", "%hd"};
  const char *unsigned_formats[] = {"%u", "%o", "%#o", "%x", "%X", "%#x", "%#08X", "%-#7x", "%#.0o",
                                    "%.6x", "%#.4o"};
  int values[] = {0, 7, -7, 1234, 32767, -32767 - 1};
  unsigned words[] = {0, 9, 255, 32768U, 40000U, 65535U};
  for (int f = 0; f < 14; f++, putchar('\n')) {
    for (int i = 0; i < 6; i++) say(signed_formats[f], values[i]), putchar('|');
  }
  for (int f = 0; f < 11; f++, putchar('\n')) {
    for (int i = 0; i < 6; i++) say(unsigned_formats[f], words[i]), putchar('|');
  }
  printf("[%s][%6s][%-6s][%.2s][%6.2s][%.0s][%.9s]\n", "abc", "abc", "abc", "abc", "abc", "abc", "abc");
  printf("[%c][%3c][%-3c][%%][%*d][%*d][%.*d][%.*s]\n", 'x', 'y', 'z', 4, 1, -4, 2, 3, 4, -1, "all");
  printf(" %d\n", printf("%5s%d", "n", -10));

  char text[12] = "###########";
  int length = snprintf(text, 5, "%d-%s", 123, "long");
  printf("%d %s %s\n", length, text, text + 5);
  printf("%d\n", snprintf(NULL, 0, "%04x", 10));
  length = sprintf(text, "%c%u", 'n', 65535U);
  fprintf(stdout, "%d %s\n", length, text);
  fputs("no newline", stdout);
  fputc('!', stdout);
  puts("");
  return fflush(stdout);
}
