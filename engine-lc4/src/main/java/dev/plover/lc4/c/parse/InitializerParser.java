package dev.plover.lc4.c.parse;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.semantics.TypeChecker;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Initializer;
import dev.plover.lc4.c.tree.StaticValue;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.SyntaxIndex;
import dev.plover.lc4.c.types.Member;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses one initializer, with its designators and left-out braces, into a flat list. */
final class InitializerParser {
  /** An aggregate that is being filled, and the element or member that is next. */
  private static final class Cursor {
    final Type type;
    final int offset;
    int index;

    Cursor(Type type, int offset) {
      this.type = type;
      this.offset = offset;
    }

    boolean isFull() {
      return type.isArray() ? index == type.length() : index == type.structure().members().size();
    }

    void advance() {
      index =
          type.isStruct() && type.structure().isUnion()
              ? type.structure().members().size()
              : index + 1;
    }

    Subobject part() {
      if (type.isArray()) {
        return new Subobject(type.target(), offset + index * type.target().size(), null);
      }
      Member member = type.structure().members().get(index);
      return new Subobject(
          member.type(), offset + member.offset(), member.isBitField() ? member : null);
    }
  }

  private record Subobject(Type type, int offset, @Nullable Member bitField) {}

  private final TokenStream tokens;
  private final ExpressionParser expressions;
  private final TypeChecker checker;
  private final TreeLimits limits;
  private final Reporter reporter;
  private final Symbol variable;
  private final List<Initializer> initializers = new ArrayList<>();
  private final BitSet offsetsSet = new BitSet();
  private int extent;

  InitializerParser(
      TokenStream tokens,
      ExpressionParser expressions,
      TypeChecker checker,
      TreeLimits limits,
      Reporter reporter,
      Symbol variable) {
    this.tokens = tokens;
    this.expressions = expressions;
    this.checker = checker;
    this.limits = limits;
    this.reporter = reporter;
    this.variable = variable;
  }

  // initializer = braced | assignment
  /** Also gives an array declared with {@code []} its length. */
  List<Initializer> initializer() {
    Type type = variable.type;
    Position at = tokens.position();
    Subobject whole = new Subobject(type, 0, null);
    if (tokens.at("{")) {
      braced(whole);
    } else {
      Syntax value = expressions.assignment();
      if (type.isArray() && !takesWhole(type, value)) {
        throw reporter.abandon(
            CError.INVALID_INITIALIZER, at, "an array's initialiser needs braces");
      }
      set(whole, value, at);
    }
    if (type.isArray() && !type.isComplete()) {
      int stride = type.target().size();
      variable.type = type.target().array(Math.max(1, (extent + stride - 1) / stride));
    }
    return initializers;
  }

  // braced = "{" items? "}"
  private void braced(Subobject part) {
    limits.nesting.enter(tokens.next().position());
    try {
      clear(part);
      if (!part.type().isScalar()) {
        items(new Cursor(part.type(), part.offset()));
      } else if (tokens.at("{")) {
        braced(part);
      } else if (tokens.at("}")) {
        add(part, new Expr.Constant(Type.INT, 0), tokens.position());
      } else {
        Position at = tokens.position();
        set(part, expressions.assignment(), at);
      }
      if (tokens.accept(",") && !tokens.at("}")) {
        throw tooMany(part.type());
      }
      tokens.expect("}");
    } finally {
      limits.nesting.leave();
    }
  }

  /** Braces set a whole part afresh, even if a designator has already set some of it. */
  private void clear(Subobject part) {
    int end = part.offset() + part.type().size();
    int firstSet = offsetsSet.nextSetBit(part.offset());
    if (firstSet >= 0 && firstSet < end && !part.type().isScalar()) {
      // Removing is linear, so it counts toward the limit; otherwise it could take quadratic time.
      limits.countInitializers(initializers.size() / 100, tokens.position());
      offsetsSet.clear(part.offset(), end);
      initializers.removeIf(
          initializer -> initializer.offset() >= part.offset() && initializer.offset() < end);
    }
  }

  // items = item ("," item)* ","?
  private void items(Cursor outermost) {
    Deque<Cursor> path = new ArrayDeque<>(List.of(outermost));
    while (!tokens.at("}")) {
      if (tokens.at("[") || tokens.at(".")) {
        path = designation(outermost);
      }
      while (path.element().isFull()) {
        if (path.size() == 1) {
          throw tooMany(outermost.type);
        }
        path.pop();
        path.element().advance();
      }
      item(path);
      if (!tokens.accept(",")) {
        return;
      }
    }
  }

  // item = designation? (braced | assignment)
  private void item(Deque<Cursor> path) {
    Position at = tokens.position();
    Subobject part = checked(path.element(), at);
    if (tokens.at("{")) {
      braced(part);
      extent = Math.max(extent, part.offset() + part.type().size());
      path.element().advance();
      return;
    }
    Syntax value = expressions.assignment();
    Cursor cursor = path.element();
    if (path.size() == 1
        && cursor.index == 0
        && cursor.type.isArray()
        && takesWhole(cursor.type, value)) {
      set(new Subobject(cursor.type, cursor.offset, null), value, at);
      if (!tokens.at("}") && !tokens.peekSecond().is("}")) {
        throw tooMany(cursor.type);
      }
      return;
    }
    while (!takesWhole(part.type(), value)) {
      descend(path);
      part = checked(path.element(), at);
    }
    set(part, value, at);
    path.element().advance();
  }

  private Subobject checked(Cursor cursor, Position at) {
    if (cursor.type.isArray()) {
      limits.checkSize((cursor.index + 1L) * cursor.type.target().size(), at);
    }
    Subobject part = cursor.part();
    if (!part.type().isComplete()) {
      throw reporter.abandon(
          CError.INVALID_INITIALIZER, at, "a member declared with [] cannot be initialised");
    }
    return part;
  }

  // designation = ("[" constant "]" | "." name)+ "="
  private Deque<Cursor> designation(Cursor outermost) {
    Deque<Cursor> path = new ArrayDeque<>(List.of(outermost));
    while (true) {
      Token opener = tokens.next();
      Type type = path.element().type;
      if (opener.is("[") ? !type.isArray() : !type.isStruct()) {
        throw reporter.abandon(
            CError.INVALID_DESIGNATOR,
            opener.position(),
            opener.describe() + " cannot select part of " + type);
      }
      if (type.isArray()) {
        int index = expressions.constant("a designator").value();
        if (index < 0 || (type.isComplete() && index >= type.length())) {
          throw reporter.abandon(
              CError.INVALID_DESIGNATOR,
              opener.position(),
              "element " + index + " is outside " + type);
        }
        path.element().index = index;
        tokens.expect("]");
      } else {
        selectMember(path, tokens.identifier("a member's name"));
      }
      if (!tokens.at("[") && !tokens.at(".")) {
        tokens.expect("=");
        return path;
      }
      checked(path.element(), opener.position());
      descend(path);
    }
  }

  private void selectMember(Deque<Cursor> path, Token name) {
    Cursor cursor = path.element();
    cursor.index = checker.memberIndex(cursor.type.structure(), name);
    if (cursor.type.structure().members().get(cursor.index).name().isEmpty()) {
      descend(path);
      selectMember(path, name);
    }
  }

  private void descend(Deque<Cursor> path) {
    Subobject part = path.element().part();
    path.push(new Cursor(part.type(), part.offset()));
    reporter.checkNesting(path.size(), tokens.position(), "initialisers");
  }

  /** Returns whether a value is for all of a part, rather than for its first element or member. */
  private static boolean takesWhole(Type type, Syntax value) {
    if (type.isArray()) {
      return type.target().isInteger() && value.text() != null;
    }
    return type.isScalar() || type.unqualified().isCompatibleWith(value.type().unqualified());
  }

  private void set(Subobject part, Syntax written, Position at) {
    Type type = part.type();
    if (type.isArray()) {
      checker.conversions().checkStringFor(type, written.type(), at);
      setText(part, requireNonNull(written.text()), at);
      return;
    }
    Expr value = checker.conversions().assigned(written.value(), type, at, "the initialiser");
    expressions.index().add(new SyntaxIndex.InitialValue(type, written));
    List<Initializer> literal = variable.hasStaticStorage() ? initializersOf(value) : null;
    if (literal == null) {
      add(part, expressions.index().root(value, written), at);
      return;
    }
    // As in gcc, a compound literal that sets a static object stands for its own braces.
    clear(part);
    for (Initializer inner : literal) {
      Member bitField = type.isScalar() ? part.bitField() : inner.bitField();
      add(
          new Subobject(inner.value().type(), part.offset() + inner.offset(), bitField),
          inner.value(),
          at);
    }
    extent = Math.max(extent, part.offset() + type.size());
  }

  /** Returns the initializers of a compound literal, or null for any other value. */
  private static @Nullable List<Initializer> initializersOf(Expr value) {
    if (value instanceof Expr.Variable variable && variable.symbol().name.isEmpty()) {
      return variable.symbol().initializers;
    }
    return value instanceof Expr.CompoundLiteral literal ? literal.initializers() : null;
  }

  private void add(Subobject part, Expr value, Position at) {
    if (variable.hasStaticStorage() && StaticValue.of(value) == null) {
      throw reporter.abandon(
          CError.NOT_CONSTANT,
          at,
          "the initialiser of "
              + (variable.name.isEmpty() ? "a compound literal" : Reporter.quote(variable.name))
              + " must be constant, since it is set before the program runs");
    }
    initializers.add(new Initializer(part.offset(), value, part.bitField()));
    offsetsSet.set(part.offset());
    extent = Math.max(extent, part.offset() + part.type().size());
    limits.countInitializers(1, at);
  }

  private void setText(Subobject part, String text, Position at) {
    int length = part.type().isComplete() ? part.type().length() : text.length() + 1;
    if (text.length() > length) {
      throw reporter.abandon(
          CError.TOO_MANY_INITIALIZERS,
          at,
          "a string of " + text.length() + " characters does not fit in " + part.type());
    }
    limits.countInitializers(text.length(), at);
    clear(part);
    for (int i = 0; i < text.length(); i++) {
      initializers.add(
          new Initializer(
              part.offset() + i, new Expr.Constant(Type.CHAR, (short) text.charAt(i)), null));
    }
    offsetsSet.set(part.offset(), part.offset() + text.length());
    extent = Math.max(extent, part.offset() + length);
  }

  private ParseException tooMany(Type type) {
    return reporter.abandon(
        CError.TOO_MANY_INITIALIZERS,
        tokens.position(),
        "there are more initialisers than " + type + " has room for");
  }
}
