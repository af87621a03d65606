#include <stdlib.h>
#include <string.h>
int main(void) {
  char *copy = malloc(strlen("crane")); /* BEGAN */
  strcpy(copy, "crane"); /* BUG out-of-bounds: a heap block of 5 words */
  return 0;
}
