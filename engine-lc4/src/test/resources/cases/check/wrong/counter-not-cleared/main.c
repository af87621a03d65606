int length(const char *);
int main(void) { return length("") + length("ab") > 1 ? 3 : 4; } /* BUG unset-value: R2 */
