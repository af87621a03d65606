int table[20000];
int main(void) { /* BUG stack-overflow: 'table' */
  int more[9000];
  more[8999] = table[0];
  return more[8999];
}
