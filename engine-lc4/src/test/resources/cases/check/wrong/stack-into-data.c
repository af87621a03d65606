int table[20000];
int sum(int n) { /* BEGAN */
  int pad[8];
  pad[n & 7] = n;
  return n ? sum(n - 1) + pad[n & 7] : 0; /* BUG stack-overflow: 'table' */
}
int main(void) { return sum(900) + table[19999]; }
