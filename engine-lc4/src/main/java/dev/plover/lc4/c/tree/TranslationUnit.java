package dev.plover.lc4.c.tree;

import java.util.List;

/**
 * A whole file.
 *
 * @param staticSymbols every function, and every object with static storage, in order
 */
public record TranslationUnit(
    List<FunctionDefinition> functions, List<Symbol> staticSymbols, FileScope scope) {}
