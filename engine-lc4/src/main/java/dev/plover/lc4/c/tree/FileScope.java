package dev.plover.lc4.c.tree;

import dev.plover.lc4.c.types.Type;
import java.util.Map;

/** What is declared outside every function, as it stands at the end of the file. */
public record FileScope(Map<String, Symbol> names, Map<String, Type> tags) {}
