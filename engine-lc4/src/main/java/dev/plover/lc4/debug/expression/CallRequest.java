package dev.plover.lc4.debug.expression;

import static dev.plover.lc4.debug.expression.ExpressionCode.INVALID_CALL;

import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CType.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A call that the user has written, with its arguments evaluated.
 *
 * @param entry the address to go to, which is a trap's if it is in the operating system
 */
public record CallRequest(String text, int entry, CType result, List<CallArgument> arguments) {
  private static final int LAST_TRAP = 0xFF;

  /**
   * What is passed for one parameter.
   *
   * @param array the type of a string or an array, which is passed by its address; otherwise null
   */
  public record CallArgument(List<Integer> words, @Nullable CType array) {}

  public boolean isTrap() {
    return entry >= MemoryMap.OS_CODE;
  }

  // call = ( "TRAP" number | name ) [ "(" [ argument { "," argument } ] ")" ]
  public static CallRequest parse(String text, Evaluator evaluator) {
    Activation frame = evaluator.activation();
    NameScope scope = evaluator.scope();
    LexemeStream in = new LexemeStream(text);
    Term callee = callee(in, scope);
    CType function = callee.type().target();
    int entry = callee.word(frame);
    if (!MemoryMap.isCode(entry)) {
      throw INVALID_CALL.exception(
          "'" + callee.text() + "' leads to " + MemoryMap.hex(entry) + ", where no code can be");
    }
    List<CType> parameters = function.parameters();
    List<CallArgument> arguments = new ArrayList<>();
    if (in.takeIf("(") && !in.takeIf(")")) {
      do {
        int position = arguments.size();
        CType parameter = position < parameters.size() ? parameters.get(position) : CType.INT;
        arguments.add(argument(in, scope, parameter, frame));
      } while (in.takeIf(","));
      in.expect(")");
    }
    in.expect(Lexeme.Kind.END, "arguments in parentheses, and nothing after them");
    if (arguments.size() < parameters.size()
        || (arguments.size() > parameters.size() && !function.isVariadic())) {
      throw INVALID_CALL.exception(
          "'%s' takes %s%d argument%s, not %d"
              .formatted(
                  callee.text(),
                  function.isVariadic() ? "at least " : "",
                  parameters.size(),
                  parameters.size() == 1 ? "" : "s",
                  arguments.size()));
    }
    return new CallRequest(text.strip(), entry, function.target(), List.copyOf(arguments));
  }

  /** Returns a pointer to what is called. */
  private static Term callee(LexemeStream in, NameScope scope) {
    String name = in.expect(Lexeme.Kind.NAME, "a function, a label or TRAP").text();
    Lexeme.Kind next = in.peek().kind();
    if (name.equalsIgnoreCase("TRAP") && (next == Lexeme.Kind.NAME || next == Lexeme.Kind.NUMBER)) {
      String written = in.take().text();
      OptionalInt number = NumberParser.parse(written.replaceFirst("^0?[xX]", "x"));
      if (number.isEmpty() || number.getAsInt() > LAST_TRAP) {
        throw INVALID_CALL.exception("a trap's number is from x00 to xFF, not " + written);
      }
      return Term.constant(
          NameScope.ROUTINE.pointer(), name + " " + written, MemoryMap.OS_CODE + number.getAsInt());
    }
    Term named = scope.callee(name);
    CType type = named.isPointer() ? named.type().target() : named.type();
    if (type.kind() != Kind.FUNCTION) {
      throw INVALID_CALL.exception(named.describe() + ", and cannot be called");
    }
    return named.scalar();
  }

  // argument = aggregate | expression
  private static CallArgument argument(
      LexemeStream in, NameScope scope, CType parameter, Activation frame) {
    TermParser parser = new TermParser(in, scope);
    Lexeme first = in.peek();
    if (parser.isAtAggregate()) {
      List<Integer> words = parser.aggregate().stream().map(term -> term.word(frame)).toList();
      if (!parameter.isStructOrUnion()) {
        return new CallArgument(words, arrayType(first, parameter, words.size()));
      } else if (words.size() != parameter.size()) {
        throw INVALID_CALL.exception(
            parameter + " has " + parameter.size() + " words, not " + words.size());
      }
      return new CallArgument(words, null);
    }
    boolean alone = first.kind() == Lexeme.Kind.NAME && (in.peek(1).is(",") || in.peek(1).is(")"));
    if (alone && scope.isDataLabel(first.text())) {
      throw INVALID_CALL.exception(
          "'%1$s' is a label; write &%1$s for its address, or (int) %1$s for the word there"
              .formatted(first.text()));
    }
    Term value = parser.expression();
    return new CallArgument(
        parameter.isStructOrUnion()
            ? value.wordsAs(parameter, frame)
            : List.of(TermOperators.cast(parameter, value, value.text()).word(frame)),
        null);
  }

  /** Returns how to show a string or a list after the call: as its parameter says, if that fits. */
  private static CType arrayType(Lexeme first, CType parameter, int words) {
    if (first.kind() == Lexeme.Kind.STRING) {
      return CType.CHAR.array(words);
    }
    CType element = parameter.kind() == Kind.POINTER ? parameter.target() : CType.INT;
    boolean fits =
        element.kind() != Kind.VOID
            && element.kind() != Kind.FUNCTION
            && element.size() > 0
            && words % element.size() == 0;
    return fits ? element.array(words / element.size()) : CType.INT.array(words);
  }
}
