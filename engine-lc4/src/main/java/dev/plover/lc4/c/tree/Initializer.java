package dev.plover.lc4.c.tree;

import dev.plover.lc4.c.types.Member;
import org.jspecify.annotations.Nullable;

/**
 * The initial value of part of an object. Later ones override earlier ones, and the rest is zero.
 *
 * @param value a scalar, or a whole structure
 * @param bitField the member, if only some bits of the word are set
 */
public record Initializer(int offset, Expr value, @Nullable Member bitField) {}
