  switch (c < 'a' || c > 'z') {
    case 0: return c ^ ' ';
    default: return c;
  }
