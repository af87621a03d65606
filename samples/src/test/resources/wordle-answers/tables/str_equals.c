  int a = 0, b = 0;
  while (left[a]) a++;
  while (right[b]) b++;
  if (a != b) return 0;
  while (a-- > 0) {
    if (left[a] != right[a]) return 0;
  }
  return 1;
