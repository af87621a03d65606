int before[2], table[3], after[9]; /* BEGAN */
struct { int count; int *rows[2]; } index = {2, {before, table}};
int main(void) {
  return index.rows[1][6] + after[0]; /* BUG out-of-bounds: 'table', at index 6 */
}
