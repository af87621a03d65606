int one(void);
int main(void) { return one() == 1 ? 3 : 4; } /* BUG unset-value: the result of one */
