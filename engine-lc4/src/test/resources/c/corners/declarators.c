#include "check.h"

typedef int Unary(int);
typedef int Row[3];
typedef Row *RowPointer;

Unary twice, negated;
int twice(int v) { return 2 * v; }
int negated(int v) { return -v; }

static int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
static int (*table[])(int) = {twice, &negated};

static int (*choose(int which))(int) { return table[which]; }
static int (*row(int which))[3] { return grid + which; }
static int (*(*whole(void))[2])(int) { return &table; }
static int apply(int fn(int), int (v)) { return fn(v); }
static int corner(int rows[][3]) { return rows[1][2]; }
static int decayed(int items[10], Row other) { return sizeof items == sizeof other; }
static int unnamed(int (*)(int), int[], char *const *);
static int unnamed(Unary fn, int *v, char *const *text) { return fn(*v) + **text; }
static int sized(int first, int rest[sizeof first]) { return first + rest[0]; }

int long unsigned static spread = 3;
const static volatile short int qualified = 4;
int ((parenthesised)), *(pointer) = &parenthesised, (array)[2], declared(void);
extern int completed[];
int completed[4];
int repeated;
int repeated = 9;
int repeated;

static void test(void) {
  RowPointer rows = grid;
  int (*(*chooser)(int))(int) = choose;
  char *text = "A", **const indirect = &text;
  const int *reader = &grid[0][0];
  int twice(int), local = 1;
  CHECK(choose(0)(4) == 8 && (*chooser)(1)(4) == -4);
  CHECK((****twice)(local) == 2 && (&twice)(2) == 4);
  CHECK((*row(1))[1] == 5 && row(0)[1][0] == 4);
  CHECK((*whole())[1](3) == -3);
  CHECK(apply(negated, 2) == -2);
  CHECK(corner(grid) == 6 && rows[1][0] == 4 && (*++rows)[2] == 6);
  CHECK(decayed(grid[0], grid[1]));
  CHECK(unnamed(twice, grid[1], indirect) == 73);
  CHECK(sized(1, grid[1]) == 5);
  CHECK(WORDS(int[2][3]) == 6 && WORDS(*(int (*)[5])0) == 5 && WORDS(Row) == 3);
  CHECK(sizeof(int (*[4])(void)) == 4 * sizeof(Unary *));
  CHECK(((int (*)(int))(void (*)(void))twice)(5) == 10);
  CHECK(spread + qualified == 7 && *pointer == 0 && array[1] == 0);
  CHECK(WORDS(completed) == 4 && repeated == 9);
  CHECK(*++reader == 2 && 1[grid][2] == 6 && 2[1[grid]] == 6);
  CHECK((int *)(&grid + 1) - grid[0] == 6 && &grid[1] - &grid[0] == 1);
  CHECK(table[0] == twice && table[1] != twice && *table);
}
