int pick(int set) {
  int value; /* BEGAN */
  if (set) value = 5;
  return value;
}
int main(void) {
  if (pick(1) != 5) return 1;
  if (pick(0) != 5) return 2; /* BUG unset-value: 'value' */
  return 0;
}
