package dev.plover.lc4.link;

import dev.plover.lc4.c.CompileOptions;

/** What a linker was built with, apart from its object files. */
record LinkOptions(
    CompileOptions compiler,
    boolean needsMain,
    boolean bundledOs,
    WithheldFunctions withheld,
    boolean stubUndefined) {}
