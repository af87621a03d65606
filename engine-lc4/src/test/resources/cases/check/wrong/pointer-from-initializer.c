int table[3]; /* BEGAN */
int *cursor = table;
int main(void) {
  for (int i = 0; i <= 3; i++) *cursor++ = i; /* BUG out-of-bounds: 'table' */
  return 0;
}
