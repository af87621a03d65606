package dev.plover.lc4.c.parse;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Initializer;
import dev.plover.lc4.c.tree.StaticValue;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Member;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses one initialiser, with its designators and left-out braces, into a flat list. */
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

    Part part() {
      if (type.isArray()) {
        return new Part(type.target(), offset + index * type.target().size(), null);
      }
      Member member = type.structure().members().get(index);
      return new Part(member.type(), offset + member.offset(), member.isBitField() ? member : null);
    }
  }

  private record Part(Type type, int offset, @Nullable Member bitField) {}

  private final Context context;
  private final Tokens tokens;
  private final Reporter reporter;
  private final Symbol variable;
  private final List<Initializer> initials = new ArrayList<>();
  private final BitSet offsetsSet = new BitSet();
  private int extent;

  InitializerParser(Context context, Symbol variable) {
    this.context = context;
    this.tokens = context.tokens;
    this.reporter = context.reporter;
    this.variable = variable;
  }

  /** Parses the initialiser, and gives an array declared with {@code []} its length. */
  List<Initializer> parse() {
    Type type = variable.type;
    Position at = tokens.position();
    Part whole = new Part(type, 0, null);
    if (tokens.at("{")) {
      braced(whole);
    } else {
      Expr value = context.expressions().assignment();
      if (type.isArray() && !takesWhole(type, value)) {
        throw reporter.abandon(at, "an array's initialiser needs braces");
      }
      set(whole, value, at);
    }
    if (type.isArray() && !type.isComplete()) {
      int stride = type.target().size();
      variable.type = type.target().array(Math.max(1, (extent + stride - 1) / stride));
    }
    return initials;
  }

  // braced = "{" (item ("," item)* ","?)? "}"
  private void braced(Part part) {
    context.nesting.enter(tokens.next().position());
    try {
      clear(part);
      if (!part.type().isScalar()) {
        items(new Cursor(part.type(), part.offset()));
      } else if (tokens.at("{")) {
        braced(part);
      } else {
        Position at = tokens.position();
        set(
            part,
            tokens.at("}") ? new Expr.Constant(Type.INT, 0) : context.expressions().assignment(),
            at);
      }
      if (tokens.accept(",") && !tokens.at("}")) {
        throw tooMany(part.type());
      }
      tokens.expect("}");
    } finally {
      context.nesting.leave();
    }
  }

  /** Braces set a whole part afresh, even if a designator has already set some of it. */
  private void clear(Part part) {
    int end = part.offset() + part.type().size();
    int firstSet = offsetsSet.nextSetBit(part.offset());
    if (firstSet >= 0 && firstSet < end && !part.type().isScalar()) {
      // The search is charged for, so that endless overriding cannot take quadratic time.
      context.countInitials(initials.size() / 100, tokens.position());
      offsetsSet.clear(part.offset(), end);
      initials.removeIf(initial -> initial.offset() >= part.offset() && initial.offset() < end);
    }
  }

  // item = (designator+ "=")? (braced | assignment)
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

  private void item(Deque<Cursor> path) {
    Position at = tokens.position();
    Part part = checked(path.element(), at);
    if (tokens.at("{")) {
      braced(part);
      extent = Math.max(extent, part.offset() + part.type().size());
      path.element().advance();
      return;
    }
    Expr value = context.expressions().assignment();
    Cursor cursor = path.element();
    if (path.size() == 1
        && cursor.index == 0
        && cursor.type.isArray()
        && takesWhole(cursor.type, value)) {
      set(new Part(cursor.type, cursor.offset, null), value, at);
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

  private Part checked(Cursor cursor, Position at) {
    if (cursor.type.isArray()) {
      context.declarators().checkSize((cursor.index + 1L) * cursor.type.target().size(), at);
    }
    Part part = cursor.part();
    if (!part.type().isComplete()) {
      throw reporter.abandon(at, "a member declared with [] cannot be initialised");
    }
    return part;
  }

  // designator = "[" constant "]" | "." name
  private Deque<Cursor> designation(Cursor outermost) {
    Deque<Cursor> path = new ArrayDeque<>(List.of(outermost));
    while (true) {
      Token opener = tokens.next();
      Type type = path.element().type;
      if (opener.is("[") ? !type.isArray() : !type.isStruct()) {
        throw reporter.abandon(
            opener.position(), opener.describe() + " cannot select part of " + type);
      }
      if (type.isArray()) {
        int index = context.expressions().constant("a designator").value();
        if (index < 0 || (type.isComplete() && index >= type.length())) {
          throw reporter.abandon(opener.position(), "element " + index + " is outside " + type);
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
    cursor.index = context.accesses.indexOf(cursor.type.structure(), name);
    if (cursor.type.structure().members().get(cursor.index).name().isEmpty()) {
      descend(path);
      selectMember(path, name);
    }
  }

  private void descend(Deque<Cursor> path) {
    Part part = path.element().part();
    path.push(new Cursor(part.type(), part.offset()));
    reporter.checkNesting(path.size(), tokens.position(), "initialisers");
  }

  /** Returns whether a value is for all of a part, rather than for its first element or member. */
  private static boolean takesWhole(Type type, Expr value) {
    if (type.isArray()) {
      return type.target().isInteger()
          && value instanceof Expr.Variable string
          && string.symbol().text != null;
    }
    return type.isScalar() || type.unqualified().isCompatibleWith(value.type().unqualified());
  }

  private void set(Part part, Expr value, Position at) {
    Type type = part.type();
    if (type.isArray()) {
      setText(part, requireNonNull(((Expr.Variable) value).symbol().text), at);
      return;
    }
    Expr converted = context.conversions.assigned(value, type, at, "the initialiser");
    if (variable.hasStaticStorage() && StaticValue.of(converted) == null) {
      throw reporter.abandon(
          at,
          "the initialiser of "
              + Reporter.quote(variable.name)
              + " must be constant, since it is set before the program runs");
    }
    initials.add(new Initializer(part.offset(), converted, part.bitField()));
    offsetsSet.set(part.offset());
    extent = Math.max(extent, part.offset() + type.size());
    context.countInitials(1, at);
  }

  private void setText(Part part, String text, Position at) {
    int length = part.type().isComplete() ? part.type().length() : text.length() + 1;
    if (text.length() > length) {
      throw reporter.abandon(
          at, "a string of " + text.length() + " characters does not fit in " + part.type());
    }
    context.countInitials(text.length(), at);
    clear(part);
    for (int i = 0; i < text.length(); i++) {
      initials.add(
          new Initializer(
              part.offset() + i, new Expr.Constant(Type.CHAR, (short) text.charAt(i)), null));
    }
    offsetsSet.set(part.offset(), part.offset() + text.length());
    extent = Math.max(extent, part.offset() + length);
  }

  private ParseException tooMany(Type type) {
    return reporter.abandon(
        tokens.position(), "there are more initialisers than " + type + " has room for");
  }
}
