package dev.plover.lc4.debug.expression;

import static dev.plover.lc4.debug.expression.ExpressionCode.UNKNOWN_NAME;
import static dev.plover.lc4.debug.expression.ExpressionCode.WRONG_TYPE;

import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CType.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Parses the type in a cast or after {@code sizeof}, by recursive descent. */
final class TypeNameParser {
  private static final Set<String> QUALIFIERS = Set.of("const", "volatile");
  private static final Set<String> TAG_KEYWORDS = Set.of("struct", "union", "enum");
  private static final Set<String> BASIC_KEYWORDS =
      Set.of("void", "_Bool", "char", "short", "int", "long", "signed", "unsigned");

  private final LexemeStream in;
  private final NameScope scope;
  private int parts;

  TypeNameParser(LexemeStream in, NameScope scope) {
    this.in = in;
    this.scope = scope;
  }

  boolean isStartedBy(Lexeme lexeme) {
    return isOneOf(lexeme, QUALIFIERS)
        || isOneOf(lexeme, TAG_KEYWORDS)
        || isOneOf(lexeme, BASIC_KEYWORDS)
        || (lexeme.kind() == Lexeme.Kind.NAME && scope.typedef(lexeme.text()).isPresent());
  }

  // type-name = specifiers declarator
  CType typeName() {
    parts = 0;
    CType type = specifiers();
    for (UnaryOperator<CType> derivation : declarator()) {
      type = derivation.apply(type);
    }
    return type;
  }

  // specifiers = ("struct" | "union" | "enum") name | typedef-name | keyword { keyword }
  private CType specifiers() {
    skipQualifiers();
    if (isOneOf(in.peek(), TAG_KEYWORDS)) {
      String keyword = in.take().text();
      String tag = in.expect(Lexeme.Kind.NAME, "a tag").text();
      return scope
          .tag(tag)
          .filter(type -> type.toString().startsWith(keyword))
          .orElseThrow(() -> UNKNOWN_NAME.exception("there is no " + keyword + " " + tag));
    } else if (!isOneOf(in.peek(), BASIC_KEYWORDS)) {
      Optional<CType> named = scope.typedef(in.peek().text());
      CType type = named.orElseThrow(() -> in.expected("a type"));
      in.take();
      return type;
    }
    List<String> words = new ArrayList<>();
    while (isOneOf(in.peek(), BASIC_KEYWORDS)) {
      words.add(in.take().text());
      skipQualifiers();
    }
    return basicType(words);
  }

  private static CType basicType(List<String> words) {
    String spelling = String.join(" ", words);
    if (words.contains("void") || words.contains("_Bool")) {
      if (words.size() > 1) {
        throw WRONG_TYPE.exception("'" + spelling + "' is no type");
      }
      return spelling.equals("void") ? CType.VOID : CType.scalar(Kind.BOOL, spelling, false);
    }
    return CType.scalar(
        words.contains("char") ? Kind.CHAR : Kind.INTEGER, spelling, !words.contains("unsigned"));
  }

  /** Returns what to do to the specified type, in order. */
  // declarator = { "*" } [ "(" declarator ")" ] { "[" length "]" }
  private List<UnaryOperator<CType>> declarator() {
    List<UnaryOperator<CType>> steps = new ArrayList<>();
    for (skipQualifiers(); takePart("*"); skipQualifiers()) {
      steps.add(CType::pointer);
    }
    List<UnaryOperator<CType>> inner = List.of();
    if (takePart("(")) {
      inner = declarator();
      in.expect(")");
    }
    Deque<UnaryOperator<CType>> arrays = new ArrayDeque<>();
    while (takePart("[")) {
      int length = length();
      arrays.push(element -> element.array(length));
      in.expect("]");
    }
    steps.addAll(arrays);
    steps.addAll(inner);
    return steps;
  }

  // length = number | name
  private int length() {
    if (in.peek().kind() == Lexeme.Kind.NUMBER) {
      return TermParser.valueOf(in.take().text());
    }
    int length =
        scope
            .constant(in.peek().text())
            .filter(value -> value > 0)
            .orElseThrow(() -> in.expected("a length"));
    in.take();
    return length;
  }

  private boolean takePart(String punctuator) {
    boolean found = in.takeIf(punctuator);
    if (found) {
      Term.checkDepth(++parts);
    }
    return found;
  }

  private void skipQualifiers() {
    while (isOneOf(in.peek(), QUALIFIERS)) {
      in.take();
    }
  }

  private static boolean isOneOf(Lexeme lexeme, Set<String> keywords) {
    return lexeme.kind() == Lexeme.Kind.NAME && keywords.contains(lexeme.text());
  }
}
