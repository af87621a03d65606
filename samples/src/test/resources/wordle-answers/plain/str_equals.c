  int i = 0;
  while (left[i] != '\0' && right[i] != '\0') {
    if (left[i] != right[i]) return 0;
    i++;
  }
  if (left[i] == '\0' && right[i] == '\0') return 1;
  return 0;
