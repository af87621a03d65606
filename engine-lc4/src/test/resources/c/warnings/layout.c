#define BOTH(a, b) a = 0; b = 0
#define SAFELY(a, b) do { a = 0; b = 0; } while (0)
#define CALL() next();
int next(void);

int misleading(int x, int y) {
  while (next())
    x++;
    y++; // warns misleading-indentation
  if (x) y++;
  else
	x++;
	y++; // warns misleading-indentation
  if (x) x++; y++; // warns misleading-indentation
  if (x > 1); // warns empty-body
  {
    y++;
  }
  if (y) x++; else; // warns empty-body
  while (x < 3); { // warns misleading-indentation
    x++;
  }
  if (x)
    if (y) x++;
  else // warns dangling-else
    y++;
  if (x) BOTH(x, y); // warns multistatement-macros
  return x + y;
}

/* The rest is right. */

int proper(int x, int y) {
  while (next());
  for (x = 0; next(); x++)
    ;
  if (x)
    x++;
  y++;
  if (x)
    if (y) x++;
    else y++;
  if (x) SAFELY(x, y);
  if (y) CALL()
  if (x)
  x++;
  y++;
#if 1
  if (x)
    x++;
#endif
    y++;
  return x + y;
}
