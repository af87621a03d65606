void (*handler)(void);
int main(void) {
  handler(); /* BUG null-pointer: call */
  return 0;
}
