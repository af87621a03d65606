#include <stdlib.h>
#include <string.h>
int main(void) {
  char *blocks[16] = {0};
  int sizes[16] = {0};
  for (int round = 0; round < 1500; round++) {
    int i = rand() % 16, size = rand() % 40;
    for (int j = 0; j < sizes[i]; j++) if (blocks[i][j] != i) return 1;
    if (round % 3 == 0) {
      blocks[i] = realloc(blocks[i], size);
    } else {
      free(blocks[i]);
      blocks[i] = round % 2 ? malloc(size) : calloc(size, 1);
    }
    memset(blocks[i], i, sizes[i] = size);
  }
  free(calloc(0, 0));
  return realloc(blocks[0], 30000) != NULL;
}
