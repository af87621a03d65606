  return (unsigned)(c - 'a') < 26 ? c & ~32 : c;
