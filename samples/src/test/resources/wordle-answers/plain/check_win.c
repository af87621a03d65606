  int i, count = 0;
  for (i = 0; i < 5; i++) {
    if (statuses[i] == MATCH) count++;
  }
  return count == 5;
