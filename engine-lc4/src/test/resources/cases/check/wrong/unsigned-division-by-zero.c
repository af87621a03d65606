unsigned share(unsigned all, unsigned n) { return all / n; } /* BUG division-by-zero */
int main(void) { return share(40000u, 3) + share(40000u, 0); }
