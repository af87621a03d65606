package dev.plover.lc4.c.parse;

import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Parses the words that begin a declaration: storage class, qualifiers and base type. */
final class SpecifierParser {
  /**
   * What the specifiers say.
   *
   * @param storage the storage class's keyword, or empty
   * @param unknown whether the type's name was an error, and int stands in for it
   */
  record Specifiers(Type type, String storage, boolean inline, boolean unknown) {}

  private static final Set<String> STORAGE_CLASSES =
      Set.of("typedef", "extern", "static", "auto", "register");
  private static final Set<String> BASIC_WORDS =
      Set.of(
          "void", "_Bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double");

  private final Context context;
  private final Tokens tokens;
  private final Reporter reporter;
  private final TagParser tags;

  SpecifierParser(Context context) {
    this.context = context;
    this.tokens = context.tokens;
    this.reporter = context.reporter;
    this.tags = new TagParser(context);
  }

  /** Returns whether a declaration or type name can start with this token. */
  boolean starts(Token token) {
    return token.isName()
        && (BASIC_WORDS.contains(token.text())
            || STORAGE_CLASSES.contains(token.text())
            || qualifierOf(token) != 0
            || startsTag(token)
            || isInline(token)
            || context.scopes.findTypedef(token) != null);
  }

  /** Returns whether an undeclared name is next that can only have been meant as a type. */
  boolean atUnknownType() {
    return Tokens.isIdentifier(tokens.peek())
        && context.scopes.find(tokens.peek().text()) == null
        && (Tokens.isIdentifier(tokens.peekSecond()) || tokens.peekSecond().is("*"));
  }

  /** Parses specifiers. With no type among them, the type is int. */
  Specifiers parse() {
    Position start = tokens.position();
    List<String> words = new ArrayList<>();
    Type named = null;
    String storage = "";
    int qualifiers = 0;
    boolean inline = false;
    boolean unknown = false;
    while (tokens.peek().isName()) {
      Token token = tokens.peek();
      boolean typeless = named == null && words.isEmpty();
      if (startsTag(token)) {
        if (!typeless) {
          throw twoTypes(token);
        }
        named = tags.parse();
        continue;
      }
      if (BASIC_WORDS.contains(token.text())) {
        if (named != null) {
          throw twoTypes(token);
        }
        words.add(basicWord(token));
      } else if (STORAGE_CLASSES.contains(token.text())) {
        if (!storage.isEmpty()) {
          reporter.error(
              token.position(), token.describe() + " cannot be combined with '" + storage + "'");
        }
        storage = token.text();
      } else if (qualifierOf(token) != 0) {
        qualifiers |= qualifierOf(token);
      } else if (isInline(token)) {
        inline = true;
      } else if (typeless && context.scopes.findTypedef(token) != null) {
        named = context.scopes.findTypedef(token);
      } else if (typeless && atUnknownType()) {
        reporter.error(
            token.position(),
            token.describe()
                + " is not a type"
                + StandardNames.advice(token.text(), context.scopes));
        named = Type.INT;
        unknown = true;
      } else {
        break;
      }
      tokens.next();
    }
    Type type = named != null ? named : basicType(words, start);
    return new Specifiers(type.qualified(qualifiers), storage, inline, unknown);
  }

  private ParseException twoTypes(Token token) {
    return reporter.abandon(
        token.position(), token.describe() + " follows another type; is a ';' missing before it?");
  }

  private String basicWord(Token token) {
    if (token.is("float") || token.is("double")) {
      reporter.error(
          token.position(),
          "floating point is not supported, so "
              + token.describe()
              + " cannot be used; LC4 has integers only");
      return "int";
    }
    if (token.is("long")) {
      context.warnOfLong(token.position());
    }
    return token.text();
  }

  private Type basicType(List<String> words, Position at) {
    boolean unsigned = words.remove("unsigned");
    boolean signed = !unsigned && words.remove("signed");
    boolean plain = !signed && !unsigned;
    if (words.contains("short") || words.contains("long")) {
      words.remove("int");
    }
    String rest = String.join(" ", words);
    Type.Kind kind =
        switch (rest) {
          case "", "int" -> unsigned ? Type.Kind.UNSIGNED : Type.Kind.INT;
          case "char" ->
              plain ? Type.Kind.CHAR : unsigned ? Type.Kind.UNSIGNED_CHAR : Type.Kind.SIGNED_CHAR;
          case "short" -> unsigned ? Type.Kind.UNSIGNED_SHORT : Type.Kind.SHORT;
          case "long", "long long" -> unsigned ? Type.Kind.UNSIGNED_LONG : Type.Kind.LONG;
          case "void" -> plain ? Type.Kind.VOID : null;
          case "_Bool" -> plain ? Type.Kind.BOOL : null;
          default -> null;
        };
    if (kind == null) {
      throw reporter.abandon(
          at,
          Reporter.quote((unsigned ? "unsigned " : signed ? "signed " : "") + rest)
              + " is not a type");
    }
    return Type.of(kind);
  }

  static int qualifierOf(Token token) {
    return token.is("const") ? Type.CONST : token.is("volatile") ? Type.VOLATILE : 0;
  }

  private static boolean startsTag(Token token) {
    return token.is("struct") || token.is("union") || token.is("enum");
  }

  /** C89 programs may use {@code inline} as a name, and then no word follows it. */
  @SuppressWarnings("ReferenceEquality") // Asks whether this very token is the next.
  private boolean isInline(Token token) {
    return token.is("inline") && token == tokens.peek() && tokens.peekSecond().isName();
  }
}
