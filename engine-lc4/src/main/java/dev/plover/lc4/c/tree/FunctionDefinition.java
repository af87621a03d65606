package dev.plover.lc4.c.tree;

import dev.plover.lc4.c.report.Position;
import java.util.List;

/**
 * A function with its body.
 *
 * @param end the place of the closing brace
 */
public record FunctionDefinition(Symbol symbol, List<Symbol> parameters, Stmt body, Position end) {}
