#include <inttypes.h>
#include <stdio.h>

struct point { int x, y; };

void prints(int n, char *s, struct point p, char *out) {
  printf("%d\n"); // warns format
  printf("total\n", n); // warns format
  printf("%d\n", s); // warns format
  printf("%d\n", &n); // warns format
  printf("%c\n", "a"); // warns format
  printf("%s\n", s[0]); // warns format
  printf("%s\n", &n); // warns format
  printf("%d\n", p); // warns format
  printf("%p\n", n); // warns format
  printf("%.2f\n", n); // warns format
  printf("100%\n"); // warns format
  printf("%d%", n); // warns format
  printf("%*d\n", n); // warns format
  fprintf(stderr, "%s %s\n", s); // warns format
  sprintf(out, "%s", n); // warns format
  snprintf(out, 9, "%d", s); // warns format
}

void scans(int n, char c, const int *fixed) {
  char word[9];
  scanf("%c", c); // warns format
  scanf("%d %d", &n); // warns format
  scanf("%s", &word); // warns format
  scanf("%d", &c); // warns format
  scanf("%s", &n); // warns format
  scanf("%d", fixed); // warns format
  scanf("%[abc", word); // warns format
  sscanf(word, "%d", n); // warns format
}

/* The rest is right. */

void proper(int n, unsigned char *bytes, const char *format, int16_t small) {
  char word[9];
  printf("%d%% %-5s %#06x %c %p %.*s %*d %zu\n", n, "a", n, 'c', (void *)bytes, n, bytes, n, n, sizeof n);
  printf("%" PRId16 "%n", small, &n);
  printf(format, n);
  scanf("%d,%*d %8s %[^]\n] %c%%", &n, word, word, &word[0]);
}
