int main(void) {
  int before[8] = {0};
  int grid[3][2] = {0}; /* BEGAN */
  int after[8] = {0};
  int row = 5;
  return grid[row][0] + before[0] + after[0]; /* BUG out-of-bounds: index 5 of 3 */
}
