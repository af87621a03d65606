#include <lc4libc.h>
#include <limits.h>
#include <stdio.h>

#define CONTROL_D 4

int putchar(int c) {
  lc4_putc(c);
  return c;
}

/* Not through lc4_puts: a course's own library may define that for a trap with another number. */
int fputs(const char *text, FILE *stream) {
  while (*text) putchar(*text++);
  return 0;
}

int puts(const char *text) {
  fputs(text, stdout);
  putchar('\n');
  return 0;
}

int fputc(int c, FILE *stream) { return putchar(c); }
int putc(int c, FILE *stream) { return putchar(c); }
int fflush(FILE *stream) { return 0; }

static int pushed_back = EOF;

/* Set by Ctrl-D. From then on no key is waited for, as at the end of a file. */
static int ended;

int getchar(void) {
  int key = pushed_back;
  if (key != EOF) {
    pushed_back = EOF;
    return key;
  }
  if (ended) return EOF;
  key = lc4_getc();
  ended = key == CONTROL_D;
  return ended ? EOF : key;
}

int ungetc(int c, FILE *stream) {
  if (c != EOF) pushed_back = c;
  return c;
}

int feof(FILE *stream) { return stream == stdin && ended && pushed_back == EOF; }
int ferror(FILE *stream) { return 0; }

void clearerr(FILE *stream) {
  if (stream == stdin) ended = 0;
}

int fgetc(FILE *stream) { return getchar(); }
int getc(FILE *stream) { return getchar(); }

char *fgets(char *line, int size, FILE *stream) {
  char *next = line;
  if (size <= 0) return NULL;
  for (int key = 0; size > 1 && key != '\n'; size--) {
    key = getchar();
    if (key == EOF) {
      if (next == line) return NULL;
      break;
    }
    *next++ = key;
  }
  *next = 0;
  return line;
}

char *gets(char *line) {
  char *end = line;
  if (!fgets(line, INT_MAX, stdin)) return NULL;
  while (*end && *end != '\n') end++;
  *end = 0;
  return line;
}
