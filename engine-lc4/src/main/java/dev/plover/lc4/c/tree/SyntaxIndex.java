package dev.plover.lc4.c.tree;

import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the parts of a file's tree were written. The parser fills it, and only the lints read it. */
public final class SyntaxIndex {
  /** Several times what a program that fits in memory has. More would only fill the heap. */
  private static final int MAX_ENTRIES = 250_000;

  /**
   * An {@code if}, {@code else}, {@code while} or {@code for}, and the statement that it governs.
   *
   * @param first the first token of that statement
   * @param last its last
   * @param next the token after it
   */
  public record Guard(Token keyword, Token first, Token last, Token next) {}

  /** One expression of an initializer, and the type of the part that it sets. */
  public record InitialValue(Type target, Syntax value) {}

  private final IdentityHashMap<Expr, Syntax> roots = new IdentityHashMap<>();
  private final Map<Stmt.Label, Token> labels = new HashMap<>();
  private final List<Guard> guards = new ArrayList<>();
  private final List<InitialValue> initialValues = new ArrayList<>();
  private int entries;

  /** Returns a new node. Past the limit it has no operands, so that they can be collected. */
  public Syntax node(Syntax.Form form, Token token, Expr value, List<Syntax> operands) {
    return new Syntax(form, token, value, admit() ? operands : List.of(), false);
  }

  /**
   * Records how an expression that a statement or initializer holds was written, and returns it.
   */
  public Expr root(Expr held, Syntax written) {
    if (isComplete()) {
      roots.put(held, written);
    }
    return held;
  }

  public void add(Guard guard) {
    if (admit()) {
      guards.add(guard);
    }
  }

  public void add(InitialValue value) {
    if (isComplete()) {
      initialValues.add(value);
    }
  }

  /** Records the name, {@code case} or {@code default} with which a label is placed. */
  public void place(Stmt.Label label, Token token) {
    if (admit()) {
      labels.put(label, token);
    }
  }

  private boolean admit() {
    return ++entries <= MAX_ENTRIES;
  }

  /** Returns false if the file was too large for all of it to be recorded. */
  public boolean isComplete() {
    return entries <= MAX_ENTRIES;
  }

  /** Returns null for what the parser supplied, such as the test of {@code for (;;)}. */
  public @Nullable Syntax syntaxOf(@Nullable Expr held) {
    return roots.get(held);
  }

  /** Returns null for a label that the parser supplied, such as the end of a loop. */
  public @Nullable Token tokenOf(Stmt.Label label) {
    return labels.get(label);
  }

  public List<Guard> guards() {
    return guards;
  }

  public List<InitialValue> initialValues() {
    return initialValues;
  }
}
