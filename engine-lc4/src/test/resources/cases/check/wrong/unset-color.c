#include <lc4libc.h>
int main(void) {
  lc4_uint color; /* BEGAN */
  lc4_draw_square(1, 1, 2, color); /* BUG unset-value: the color of a pixel */
  return 0;
}
