package dev.plover.lc4.link;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of diagnostic that the linker gives. */
enum LinkCode implements DiagnosticCode {
  UNDEFINED_SYMBOL,
  WITHHELD_FUNCTION,
  DUPLICATE_SYMBOL,
  SYMBOL_SIZE_MISMATCH,
  SYMBOL_KIND_MISMATCH,
  SYMBOL_CLASHES_WITH_LABEL,
  MISSING_MAIN,
  MAIN_NOT_A_FUNCTION,
  MAIN_NOT_CALLED,
  RESERVED_WORDS_TAKEN,
  FRAME_POINTER_NOT_RESTORED,
  OBJECT_FILE_OVERLAPS
}
