typedef struct s { int a[2]; unsigned b : 3, : 0; union { char *t; _Bool c; }; struct s *n; } S;
enum e { A, B = -2 } v;
static const S x = {{1}, .t = "a;\n" "b", &x}, y[] = {[2].b = 9};
S f(S p, volatile int *q, ...) { S r = p; r.b += *q; r.n->c = q; return *q ? r : y[1]; }
int (*h[2])(), old(a, b) char *b; { return f(x, &a, B).a[1] + h[a](b, (long)b); }
