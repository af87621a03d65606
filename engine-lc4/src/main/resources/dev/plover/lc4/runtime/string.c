#include <stdlib.h>
#include <string.h>

/* Compares as unsigned, as the standard asks. A subtraction could overflow. */
static int order(unsigned left, unsigned right) { return left < right ? -1 : left > right; }

void *memchr(const void *block, int word, size_t size) {
  for (const char *next = block; size != 0; size--, next++) {
    if (*next == word) return (void *)next;
  }
  return NULL;
}

int memcmp(const void *left, const void *right, size_t size) {
  for (const char *l = left, *r = right; size != 0; size--, l++, r++) {
    if (*l != *r) return order(*l, *r);
  }
  return 0;
}

void *memcpy(void *to, const void *from, size_t size) {
  char *target = to;
  for (const char *source = from; size != 0; size--) *target++ = *source++;
  return to;
}

void *memmove(void *to, const void *from, size_t size) {
  char *target = to;
  const char *source = from;
  if (target <= source) {
    for (; size != 0; size--) *target++ = *source++;
  } else {
    while (size-- != 0) target[size] = source[size];
  }
  return to;
}

void *memset(void *block, int word, size_t size) {
  for (char *next = block; size != 0; size--) *next++ = word;
  return block;
}

size_t strlen(const char *text) {
  const char *end = text;
  while (*end) end++;
  return end - text;
}

char *strcpy(char *to, const char *from) {
  char *next = to;
  while ((*next++ = *from++) != 0) {}
  return to;
}

char *strncpy(char *to, const char *from, size_t size) {
  for (char *next = to; size != 0; size--) *next++ = *from ? *from++ : 0;
  return to;
}

char *strcat(char *to, const char *from) {
  strcpy(to + strlen(to), from);
  return to;
}

char *strncat(char *to, const char *from, size_t limit) {
  char *next = to + strlen(to);
  for (; limit != 0 && *from; limit--) *next++ = *from++;
  *next = 0;
  return to;
}

char *strdup(const char *text) {
  char *copy = malloc(strlen(text) + 1);
  return copy ? strcpy(copy, text) : NULL;
}

int strcmp(const char *left, const char *right) {
  while (*left && *left == *right) left++, right++;
  return order(*left, *right);
}

int strncmp(const char *left, const char *right, size_t limit) {
  for (; limit != 0; limit--, left++, right++) {
    if (!*left || *left != *right) return order(*left, *right);
  }
  return 0;
}

char *strchr(const char *text, int c) {
  for (; *text != c; text++) {
    if (!*text) return NULL;
  }
  return (char *)text;
}

char *strrchr(const char *text, int c) {
  const char *last = NULL;
  do {
    if (*text == c) last = text;
  } while (*text++);
  return (char *)last;
}

char *strstr(const char *text, const char *part) {
  size_t length = strlen(part);
  do {
    if (strncmp(text, part, length) == 0) return (char *)text;
  } while (*text++);
  return NULL;
}

size_t strspn(const char *text, const char *allowed) {
  const char *end = text;
  while (*end && strchr(allowed, *end)) end++;
  return end - text;
}

size_t strcspn(const char *text, const char *stops) {
  const char *end = text;
  while (!strchr(stops, *end)) end++;
  return end - text;
}

char *strpbrk(const char *text, const char *wanted) {
  text += strcspn(text, wanted);
  return *text ? (char *)text : NULL;
}

char *strtok(char *text, const char *separators) {
  static char *rest;
  if (!text) text = rest;
  if (!text) return NULL;
  text += strspn(text, separators);
  rest = text + strcspn(text, separators);
  if (*rest) *rest++ = 0;
  return *text ? text : NULL;
}
