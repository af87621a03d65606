package dev.plover.lc4.c.generated;

import dev.plover.lc4.c.generated.CType.Int;
import java.util.List;

/** The basic types. */
final class Types {
  static final Int INT = new Int("int", 16, true, false);
  static final Int UNSIGNED = new Int("unsigned", 16, false, true);
  static final Int BOOL = new Int("_Bool", 1, false, false);
  static final CType VOID = new CType.Nothing();

  /** Every integer is a word. Plover promotes unsigned char to int, as lcc does. */
  static final List<Int> RARER_INTEGERS =
      List.of(
          BOOL,
          new Int("char", 16, true, false),
          new Int("signed char", 16, true, false),
          new Int("unsigned char", 16, false, false),
          new Int("short", 16, true, false),
          new Int("unsigned short", 16, false, true),
          new Int("long", 16, true, false),
          new Int("unsigned long", 16, false, true));

  private Types() {}
}
