  do {
    if (*left != *right++) return 0;
  } while (*left++);
  return 1;
