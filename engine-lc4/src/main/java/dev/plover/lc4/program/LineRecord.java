package dev.plover.lc4.program;

import org.jspecify.annotations.Nullable;

/**
 * Says which line of source the instruction at an address came from.
 *
 * @param file null where a {@code .LOC} came before any {@code .FILE}
 */
public record LineRecord(int address, @Nullable String file, int line) {}
