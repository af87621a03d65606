#include <lc4libc.h>
int main(void) {
  lc4_uint text[2] = {'h', 'i'}; /* BEGAN */
  lc4_puts(text); /* BUG out-of-bounds: in lc4_puts */
  return 0;
}
