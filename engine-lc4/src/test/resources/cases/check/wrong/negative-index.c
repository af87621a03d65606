int first[2], counts[26]; /* BEGAN */
int main(void) {
  char c = '`';
  counts[c - 'a']++; /* BUG out-of-bounds: before the start of 'counts', at index -1 */
  return first[0];
}
