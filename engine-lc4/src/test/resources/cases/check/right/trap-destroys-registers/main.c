#include <lc4libc.h>
int main(void) {
  int kept = 3;
  lc4_putc('a');
  return kept - 3;
}
