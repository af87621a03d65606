#include <stdlib.h>
struct node { int value; struct node *next; };
int main(void) {
  struct node *list = NULL;
  for (int i = 0; i < 3; i++) {
    struct node *node = malloc(sizeof *node);
    *node = (struct node){i, list};
    list = node;
  }
  for (struct node *node = list; node; node = node->next) /* BUG use-after-free */
    free(node); /* BEGAN */
  return 0;
}
