#include <string.h>
int main(void) {
  char word[5]; /* BEGAN */
  strcpy(word, "crane"); /* BUG out-of-bounds: in strcpy */
  return 0;
}
