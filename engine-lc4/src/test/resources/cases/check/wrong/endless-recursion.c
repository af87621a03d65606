int odd(int n);
int even(int n) { return odd(n - 2); } int odd(int n) { return even(n - 2); } /* BUG stack-overflow */
int main(void) { return even(3); }
