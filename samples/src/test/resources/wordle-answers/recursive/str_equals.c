  return *left != *right ? 0 : *left == 0 ? 1 : str_equals(left + 1, right + 1);
