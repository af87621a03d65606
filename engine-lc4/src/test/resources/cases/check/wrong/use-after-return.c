int *kept;
void keep(void) {
  int local = 7; /* BEGAN */
  kept = &local;
}
int peek(void) {
  int same_place = 8;
  return *kept + same_place; /* BUG use-after-return: 'local' */
}
int main(void) {
  keep();
  return peek();
}
