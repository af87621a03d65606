/* Allocates, resizes and frees at random, and checks that no block loses what was put in it. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define SLOTS 40

static unsigned largest_block(void) {
  unsigned size = 0;
  for (unsigned step = 0x4000; step != 0; step /= 2) {
    void *block = malloc(size + step);
    if (block) size += step;
    free(block);
  }
  return size;
}

int main(void) {
  int *blocks[SLOTS] = {0};
  int sizes[SLOTS] = {0};
  unsigned room = largest_block();
  for (int round = 0; round < 1500; round++) {
    int slot = rand() % SLOTS;
    int size = rand() % 8 == 0 ? rand() % 300 : rand() % 6;
    for (int i = 0; i < sizes[slot]; i++) assert(blocks[slot][i] == slot + i);
    if (rand() % 2) {
      blocks[slot] = realloc(blocks[slot], size * sizeof(int));
      for (int i = 0; i < size && i < sizes[slot]; i++) assert(blocks[slot][i] == slot + i);
    } else {
      free(blocks[slot]);
      blocks[slot] = calloc(size, sizeof(int));
      for (int i = 0; i < size; i++) assert(blocks[slot][i] == 0);
    }
    sizes[slot] = size;
    for (int i = 0; i < size; i++) blocks[slot][i] = slot + i;
  }
  for (int slot = 0; slot < SLOTS; slot++) free(blocks[slot]);
  printf("most of memory is heap: %d\n", room > 22000);
  printf("all of it came back: %d\n", largest_block() == room);
  printf("too much is refused: %d %d %d %d\n", !malloc(65535U), !malloc(30000), !calloc(256, 257),
         !realloc(malloc(1), 65535U));

  int *growing = NULL;
  unsigned size = 0;
  for (int *larger; (larger = realloc(growing, size + 1000)) != NULL; size += 1000) growing = larger;
  printf("one array can grow to fill it: %d\n", size + 1100 > room);
  return 0;
}
