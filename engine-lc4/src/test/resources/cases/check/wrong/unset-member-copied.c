#include <stdio.h>
struct point { int x, y; };
int main(void) {
  struct point from; /* BEGAN */
  from.x = 'x';
  struct point to = from;
  putchar(to.x);
  putchar(to.y); /* BUG unset-value: a printed character depends on a member of 'from' */
  return 0;
}
