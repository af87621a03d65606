package dev.plover.lc4.c.parse;

import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A declared name and its type.
 *
 * @param name for an abstract declarator, the token that stood where a name could have
 * @param parameters those of the function that the name is, if it is one
 * @param scope where those parameters are declared
 */
record Declarator(
    Token name,
    boolean isNamed,
    Type type,
    List<Declarator> parameters,
    Scopes.@Nullable Scope scope) {
  Declarator(Token name, boolean isNamed, Type type) {
    this(name, isNamed, type, List.of(), null);
  }
}
