struct node { int value; struct node *next; };
struct node last;
int main(void) {
  return last.next->next != 0; /* BUG null-pointer */
}
