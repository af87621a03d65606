/**
 * The C compiler. {@link dev.plover.lc4.c.Compilation} drives the passes, one to a sub-package:
 * {@code preprocess}, {@code parse} (which checks {@code types} and builds a {@code tree}), {@code
 * lower} (to the {@code ir}), {@code optimize}, {@code allocate} and {@code emit}.
 */
package dev.plover.lc4.c;
