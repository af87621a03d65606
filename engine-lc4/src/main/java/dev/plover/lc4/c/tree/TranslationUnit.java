package dev.plover.lc4.c.tree;

import dev.plover.lc4.c.report.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole file.
 *
 * @param staticSymbols every function, and every object with static storage, in order
 * @param signedRemainder the first signed {@code %} that is left to run time
 */
public record TranslationUnit(
    List<FunctionDefinition> functions,
    List<Symbol> staticSymbols,
    @Nullable Position signedRemainder) {}
