#include <stdlib.h>
int main(void) {
  char *text = malloc(4); /* BEGAN */
  *text++ = 0;
  free(text); /* BUG bad-free: offset 1 */
  return 0;
}
