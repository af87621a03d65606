package dev.plover.lc4.program;

/** The word that starts each kind of record in an object file. */
final class RecordTags {
  static final int CODE = 0xCADE;
  static final int DATA = 0xDADA;
  static final int SYMBOL = 0xC3B7;
  static final int FILE_NAME = 0xF17E;
  static final int LINE = 0x715E;

  private RecordTags() {}
}
