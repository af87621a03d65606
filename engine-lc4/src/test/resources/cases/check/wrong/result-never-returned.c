#include <stdio.h>
int up(int c) {
  if (c >= 'a' && c <= 'z') return c - 32;
} /* BEGAN */
int main(void) {
  if (up('A') == 'A') puts("same"); /* BUG unset-value: the result of up */
  return 0;
}
