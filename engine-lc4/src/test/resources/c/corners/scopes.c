#include "check.h"

typedef int T;
typedef struct node node;
struct node { node *node; T T; };
struct tag { int a; };
enum { tag = 4 };
int outer = 1;
static int hidden(void);

static int shadowing(int T) { return T * 2; }
static T result(T T) { return T; }
static int takes_function(int (T));
static int takes_function(int (*fn)(T)) { return fn(3); }
static int first(void) { static int count = 10; return count++; }
static int second(void) { static int count = 20; { static int count; count++; } return count++; }
static int in_list(enum { LOW = 6, HIGH } level) { return level + HIGH; }
static int LOW = 2;
static int own_tag(struct own { int a; } *p) { struct own copy = {3}; return p ? 0 : copy.a; }
struct own { int b, c; };

static void test(void) {
  node node = {0, 2};
  T x = 3;
  int i = 50;
  CHECK(shadowing(4) == 8 && result(5) == 5 && takes_function(shadowing) == 6 && node.T == 2);
  {
    T T = 2;
    CHECK(T * x == 6 && (T) - 1 == 1 && sizeof(T) == sizeof x);
  }
  {
    T *x = &i, (y) = (T) - 1;
    typedef char T[3];
    CHECK(*x == 50 && y == -1 && sizeof(T) == 3);
  }
  {
    unsigned T = 1;
    int outer = 2;
    {
      extern int outer;
      CHECK(outer == T);
    }
    CHECK(outer == 2);
  }
  {
    struct tag;
    struct user { struct tag *p; } user;
    struct tag { int b, c; } inner = {1, 2};
    enum { tag = tag + 1, x };
    user.p = &inner;
    CHECK(user.p->c == 2 && tag == 5 && x == 6);
  }
  for (int i = 0, j = 5; i < 1; i++) {
    int i = j;
    CHECK(i == 5);
  }
  for (struct tag t = {2}; t.a; t.a--) x++;
  CHECK(i == 50 && x == 5 && WORDS(struct tag) == 1 && tag == 4);
  goto T;
  x = 0;
T:
  goto x;
x:;
  int late = x + sizeof late / sizeof(int);
  CHECK(late == 6 && hidden() == 8);
  CHECK(first() + first() + second() + second() == 62);
  CHECK(in_list(1) == 8 && LOW == 2 && own_tag(0) == 3 && WORDS(struct own) == 2);
}

int hidden(void) { return 8; }
