#include <stdlib.h>
#include <string.h>
struct flags { unsigned ready : 1, spare : 7; int count : 4, rest : 4; };
struct pair { int used, spare; };
struct pair same(struct pair pair) { return pair; }
int nothing(void) {}
int main(void) {
  struct flags flags;
  flags.ready = 1;
  flags.count = -3;
  struct pair pair, copy;
  pair.used = 2;
  memcpy(&copy, &pair, sizeof pair);
  int *block = malloc(4), ignored;
  block[0] = 3;
  block = realloc(block, 50);
  ignored = ignored + block[1];
  nothing();
  return flags.ready && flags.count < 0 && same(copy).used + block[0] == 5 ? 0 : 1;
}
