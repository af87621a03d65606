#include <stdio.h>
char word[2] = {'h', 'i'}; /* BEGAN */
int main(void) {
  printf("%s\n", word); /* BUG out-of-bounds: read past the end of 'word' */
  return 0;
}
