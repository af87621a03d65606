  static char small[] = "abcdefghijklmnopqrstuvwxyz";
  int i;
  for (i = 0; small[i]; i++) {
    if (small[i] == c) return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[i];
  }
  return c;
