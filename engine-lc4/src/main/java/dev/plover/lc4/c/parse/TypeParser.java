package dev.plover.lc4.c.parse;

import static java.util.Objects.requireNonNull;

import dev.plover.api.support.CommonCode;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.semantics.Scopes;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Enumeration;
import dev.plover.lc4.c.types.Signature;
import dev.plover.lc4.c.types.Structure;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Parses types: the specifiers that begin a declaration, with the structures and enumerations that
 * they define, and the declarators that build pointers, arrays and functions around a name.
 */
final class TypeParser {
  /**
   * What a declaration's specifiers say.
   *
   * @param storage the storage class's keyword, or empty
   * @param unknown whether the type's name was an error, and int stands in for it
   * @param implicitInt whether no type was written, so that it is int
   * @param hasTag whether a structure, union or enumeration was written, and so is declared
   * @param firstToken the number of the first token
   */
  record Specifiers(
      Type type,
      String storage,
      boolean inline,
      boolean unknown,
      boolean implicitInt,
      boolean hasTag,
      int firstToken) {}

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

  /**
   * One step from a type to a pointer to it, an array of it or a function returning it.
   *
   * @param detail a pointer's qualifiers, or an array's length
   */
  private record Derivation(
      Type.Kind kind,
      Position position,
      int detail,
      Signature signature,
      List<Declarator> parameters,
      Scopes.@Nullable Scope scope) {
    Derivation(Type.Kind kind, Position position, int qualifiersOrLength) {
      this(kind, position, qualifiersOrLength, Signature.UNSPECIFIED, List.of(), null);
    }
  }

  private static final int MAX_COMPLEXITY = 1000;
  private static final Set<String> STORAGE_CLASSES =
      Set.of("typedef", "extern", "static", "auto", "register");
  private static final Set<String> BASIC_WORDS =
      Set.of(
          "void", "_Bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double");

  private final TokenStream tokens;
  private final Scopes scopes;
  private final TreeLimits limits;
  private final ExpressionParser expressions;
  private final StaticAssertionParser assertions;
  private final SpecifierChecks checks;
  private final Reporter reporter;
  private final boolean lccMode;
  private final Set<Structure> beingDefined = new HashSet<>();
  private @Nullable Structure justDefined;

  TypeParser(
      TokenStream tokens,
      Scopes scopes,
      TreeLimits limits,
      ExpressionParser expressions,
      Reporter reporter,
      boolean lccMode) {
    this.tokens = tokens;
    this.scopes = scopes;
    this.limits = limits;
    this.expressions = expressions;
    this.reporter = reporter;
    this.lccMode = lccMode;
    this.assertions = new StaticAssertionParser(tokens, scopes, expressions, reporter);
    this.checks = new SpecifierChecks(reporter, lccMode);
  }

  StaticAssertionParser assertions() {
    return assertions;
  }

  SpecifierChecks checks() {
    return checks;
  }

  /** Returns whether a declaration or type name can start with this token. */
  boolean startsType(Token token) {
    return token.isName()
        && (BASIC_WORDS.contains(token.text())
            || STORAGE_CLASSES.contains(token.text())
            || qualifierOf(token) != 0
            || startsTag(token)
            || isInline(token)
            || scopes.findTypedef(token) != null);
  }

  /** Returns whether a declaration is next, even one that starts with a misspelled type. */
  boolean atDeclaration() {
    return startsType(tokens.peek()) || atUnknownType();
  }

  /** Returns whether an undeclared name is next that can only have been meant as a type. */
  private boolean atUnknownType() {
    return TokenStream.isIdentifier(tokens.peek())
        && scopes.find(tokens.peek().text()) == null
        && (TokenStream.isIdentifier(tokens.peekSecond()) || tokens.peekSecond().is("*"));
  }

  // specifiers = (storage-class | qualifier | "inline" | basic-word | tagged-type | typedef-name)*
  /** With no type among the specifiers, the type is int. */
  Specifiers specifiers() {
    Position start = tokens.position();
    int firstToken = tokens.consumed();
    boolean hasTag = false;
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
        named = taggedType();
        hasTag = true;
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
              CError.INVALID_STORAGE_CLASS,
              token.position(),
              token.describe() + " cannot be combined with '" + storage + "'");
        }
        storage = token.text();
      } else if (qualifierOf(token) != 0) {
        qualifiers |= qualifierOf(token);
      } else if (isInline(token)) {
        inline = true;
      } else if (typeless && scopes.findTypedef(token) != null) {
        named = typedefName(token);
      } else if (typeless && atUnknownType()) {
        reporter.error(
            CError.UNKNOWN_TYPE_NAME,
            token.position(),
            token.describe() + " is not a type" + scopes.adviceOnType(token.text()));
        named = Type.INT;
        unknown = true;
      } else {
        break;
      }
      tokens.next();
    }
    boolean implicitInt = named == null && words.isEmpty();
    Type type = named != null ? named : basicType(words, start);
    return new Specifiers(
        type.qualified(qualifiers), storage, inline, unknown, implicitInt, hasTag, firstToken);
  }

  /** A bundled header's {@code int_least32_t} promises as much as {@code long} does. */
  private Type typedefName(Token name) {
    Type type = requireNonNull(scopes.findTypedef(name));
    if (type.kind() == Type.Kind.LONG || type.kind() == Type.Kind.UNSIGNED_LONG) {
      warnOfLong(name.text(), name.position(), reporter);
    }
    return type;
  }

  private ParseException twoTypes(Token token) {
    return reporter.abandon(
        CError.INVALID_TYPE_SPECIFIERS,
        token.position(),
        token.describe() + " follows another type; is a ';' missing before it?");
  }

  private String basicWord(Token token) {
    if (token.is("float") || token.is("double")) {
      reporter.error(
          CError.FLOATING_POINT,
          token.position(),
          "floating point is not supported, so "
              + token.describe()
              + " cannot be used; LC4 has integers only");
      return "int";
    }
    if (token.is("long")) {
      warnOfLong(token.text(), token.position(), reporter);
    }
    return token.text();
  }

  static void warnOfLong(String name, Position at, Reporter reporter) {
    reporter.warningOnce(
        CWarning.LONG_IS_INT,
        at,
        Reporter.quote(name) + " is one 16-bit word on LC4, the same as 'int'");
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
          CError.INVALID_TYPE_SPECIFIERS,
          at,
          Reporter.quote((unsigned ? "unsigned " : signed ? "signed " : "") + rest)
              + " is not a type");
    }
    return Type.of(kind);
  }

  private static int qualifierOf(Token token) {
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

  // tagged-type = ("struct" | "union") name? members? | "enum" name? enumerators?
  private Type taggedType() {
    Token keyword = tokens.next();
    Position at = tokens.position();
    String tag = tokens.at("{") ? "" : tokens.identifier("a name or '{'").text();
    boolean defines = tokens.at("{");
    Type type = tag.isEmpty() ? null : scopes.findTag(tag, defines || tokens.at(";"));
    if (type == null) {
      type =
          keyword.is("enum")
              ? Type.of(new Enumeration(tag))
              : Type.of(new Structure(tag, keyword.is("union")));
      scopes.declareTag(tag, type, defines);
    } else if (!keyword.is(
        !type.isStruct() ? "enum" : type.structure().isUnion() ? "union" : "struct")) {
      throw reporter.abandon(
          CError.REDEFINITION,
          at,
          Reporter.quote(tag) + " is already the tag of something that is no " + keyword.text());
    } else if (defines && isDefined(type)) {
      throw reporter.abandon(
          CError.REDEFINITION,
          at,
          Reporter.quote(keyword.text() + " " + tag) + " is already defined");
    }
    if (defines && type.isStruct()) {
      members(type.structure());
    } else if (defines) {
      enumerators(requireNonNull(type.enumeration()));
    }
    return type;
  }

  private boolean isDefined(Type tagged) {
    Enumeration enumeration = tagged.enumeration();
    return enumeration != null
        ? enumeration.isDefined()
        : tagged.isComplete() || beingDefined.contains(tagged.structure());
  }

  // enumerators = "{" name ("=" constant)? ("," name ("=" constant)?)* ","? "}"
  private void enumerators(Enumeration enumeration) {
    tokens.expect("{");
    int value = 0;
    do {
      Token name = tokens.identifier("an enumerator's name");
      if (tokens.accept("=")) {
        Expr.Constant given = expressions.constant("an enumerator's value");
        value = given.type().isUnsigned() ? given.value() & 0xFFFF : given.value();
      } else if (value == Short.MAX_VALUE + 1 || value == 0xFFFF + 1) {
        reporter.warning(
            CWarning.OVERFLOW,
            name.position(),
            name.describe()
                + " would be "
                + value
                + ", which does not fit in a 16-bit int, and becomes "
                + (short) value);
      }
      scopes.declare(name, Symbol.Kind.ENUMERATOR, Type.of(enumeration)).value = (short) value;
      enumeration.add(name.text(), (short) value++);
    } while (tokens.accept(",") && !tokens.at("}"));
    if (!tokens.accept("}")) {
      throw tokens.unexpected("',' or '}'");
    }
  }

  // members = "{" (member-declaration | static-assertion | ";")* "}"
  private void members(Structure structure) {
    Position at = tokens.next().position();
    int braces = tokens.openBraces();
    limits.nesting.enter(at);
    beingDefined.add(structure);
    boolean broken = false;
    while (!tokens.at("}") && !tokens.peek().isEnd()) {
      try {
        if (assertions.isNext()) {
          assertions.parse();
        } else if (!tokens.accept(";")) {
          memberDeclaration(structure);
        }
      } catch (ParseException e) {
        broken = true;
        tokens.synchronize(braces);
      }
    }
    beingDefined.remove(structure);
    limits.nesting.leave();
    if (structure.members().isEmpty()) {
      if (!broken) {
        reporter.error(
            CError.EMPTY_STRUCTURE, at, Type.of(structure) + " needs at least one member");
      }
      structure.add("?", Type.INT);
    }
    structure.complete();
    justDefined = structure;
    tokens.expect("}");
  }

  // member-declaration = specifiers (member ("," member)*)? ";"
  private void memberDeclaration(Structure structure) {
    Position at = tokens.position();
    justDefined = null;
    Specifiers specifiers = specifiers();
    Type base = specifiers.type();
    if (!specifiers.storage().isEmpty()) {
      reporter.error(
          CError.INVALID_STORAGE_CLASS, at, "a member cannot be '" + specifiers.storage() + "'");
    }
    if (!tokens.at(";")) {
      if (specifiers.implicitInt() && TokenStream.isIdentifier(tokens.peek())) {
        checks.warnOfImplicitInt(tokens.peek());
      }
      do {
        member(structure, base);
      } while (tokens.accept(","));
    } else if (base.isStruct()
        && base.structure().isAnonymous()
        && base.structure() == justDefined) {
      for (String name : base.structure().names()) {
        checkUniqueMember(structure, name, at);
      }
      addMember(structure, "", base, at);
    } else {
      checks.checkDeclaresTag(specifiers, at);
    }
    tokens.expectSemicolon();
  }

  // member = declarator | declarator? ":" constant
  private void member(Structure structure, Type base) {
    Position at = tokens.position();
    String name = "";
    Type type = base;
    if (!tokens.at(":")) {
      Declarator declarator = declarator(base);
      name = declarator.name().text();
      type = declarator.type();
      checkUniqueMember(structure, name, at);
    }
    if (tokens.accept(":")) {
      int width = expressions.constant("a bit-field's width").value();
      if (!type.isInteger() || width < (name.isEmpty() ? 0 : 1) || width > Short.SIZE) {
        throw reporter.abandon(
            CError.INVALID_BIT_FIELD, at, "a bit-field must be an integer from 1 to 16 bits wide");
      }
      Enumeration enumeration = type.enumeration();
      boolean nonnegative = enumeration != null && enumeration.isNonnegative();
      structure.addBitField(
          name, nonnegative ? Type.UNSIGNED.qualified(type.qualifiers()) : type, width, lccMode);
    } else if (type.isComplete()
        || (type.isArray() && structure.size() > 0 && tokens.peekSecond().is("}"))) {
      addMember(structure, name, type, at);
    } else {
      throw reporter.abandon(
          CError.INCOMPLETE_TYPE,
          at,
          "the member " + Reporter.quote(name) + " has type " + type + ", whose size is not known");
    }
  }

  private void addMember(Structure structure, String name, Type type, Position at) {
    limits.checkSize((long) (structure.isUnion() ? 0 : structure.size()) + type.size(), at);
    structure.add(name, type);
  }

  private void checkUniqueMember(Structure structure, String name, Position at) {
    if (structure.indexOf(name) >= 0) {
      throw reporter.abandon(
          CError.REDEFINITION,
          at,
          Type.of(structure) + " already has a member " + Reporter.quote(name));
    }
  }

  Declarator declarator(Type base) {
    return declarator(base, /* needsName= */ true);
  }

  // type-name = specifiers abstract-declarator
  Type typeName() {
    Position at = tokens.position();
    Specifiers specifiers = specifiers();
    Declarator declarator = declarator(specifiers.type(), /* needsName= */ false);
    if (declarator.isNamed() || !specifiers.storage().isEmpty()) {
      throw reporter.abandon(
          CError.UNEXPECTED_TOKEN, at, "expected a type alone, without a name or storage class");
    }
    return declarator.type();
  }

  private Declarator declarator(Type base, boolean needsName) {
    List<Derivation> steps = new ArrayList<>();
    Token name = derivations(steps, needsName);
    Type type = base;
    for (int i = steps.size() - 1; i >= 0; i--) {
      type = derive(type, steps.get(i));
    }
    boolean isNamed = TokenStream.isIdentifier(name);
    return steps.isEmpty()
        ? new Declarator(name, isNamed, type)
        : new Declarator(name, isNamed, type, steps.get(0).parameters(), steps.get(0).scope());
  }

  // declarator = ("*" qualifier*)* (name | "(" declarator ")")? (array-suffix | parameter-list)*
  /**
   * Adds the steps from the name outward, and returns the name. An abstract declarator has none.
   */
  private Token derivations(List<Derivation> steps, boolean needsName) {
    limits.nesting.enter(tokens.position());
    try {
      Deque<Derivation> pointers = new ArrayDeque<>();
      while (tokens.at("*")) {
        pointers.push(new Derivation(Type.Kind.POINTER, tokens.next().position(), qualifiers()));
        reporter.checkNesting(pointers.size(), tokens.position(), "pointers");
      }
      Token name = tokens.peek();
      if (tokens.at("(")
          && (needsName || !(tokens.peekSecond().is(")") || startsType(tokens.peekSecond())))) {
        tokens.next();
        name = derivations(steps, needsName);
        tokens.expect(")");
      } else if (needsName || TokenStream.isIdentifier(name)) {
        tokens.identifier("a name");
      }
      while (tokens.at("[") || tokens.at("(")) {
        steps.add(tokens.at("[") ? arraySuffix(name) : parameterList());
        reporter.checkNesting(steps.size(), tokens.position(), "arrays and functions");
      }
      steps.addAll(pointers);
      return name;
    } finally {
      limits.nesting.leave();
    }
  }

  private int qualifiers() {
    int qualifiers = 0;
    // "restrict" promises something that the optimiser does not use, and is a plain name in C89.
    while (qualifierOf(tokens.peek()) != 0
        || (tokens.at("restrict") && tokens.peekSecond().isName())) {
      qualifiers |= qualifierOf(tokens.next());
    }
    return qualifiers;
  }

  private boolean atRestrict() {
    return tokens.at("restrict") && scopes.find("restrict") == null;
  }

  // array-suffix = "[" ("static" | qualifier)* (constant | "*")? "]"
  private Derivation arraySuffix(Token name) {
    try {
      return arrayLength();
    } catch (ParseException e) {
      scopes.markReported(name.text());
      throw e;
    }
  }

  private Derivation arrayLength() {
    Position at = tokens.next().position();
    int length = Type.UNKNOWN_LENGTH;
    // In a parameter, these say something of the pointer that the array becomes.
    while (scopes.inPrototype()
        && (tokens.at("static") || qualifierOf(tokens.peek()) != 0 || atRestrict())) {
      tokens.next();
    }
    if (scopes.inPrototype() && tokens.at("*") && tokens.peekSecond().is("]")) {
      tokens.next();
    } else if (!tokens.at("]")) {
      Expr.Constant constant =
          expressions.constant("variable-length arrays are not supported, so an array's length");
      length = constant.type().isUnsigned() ? constant.value() & 0xFFFF : constant.value();
      if (length <= 0) {
        throw reporter.abandon(
            CError.INVALID_ARRAY_LENGTH,
            at,
            "an array's length must be from 1 to 32767, but this one comes to " + length);
      }
    }
    tokens.expect("]");
    return new Derivation(Type.Kind.ARRAY, at, length);
  }

  // parameter-list = "(" (prototype | name ("," name)*)? ")"
  private Derivation parameterList() {
    Position at = tokens.next().position();
    List<Declarator> parameters = new ArrayList<>();
    Signature signature = Signature.UNSPECIFIED;
    Scopes.Scope scope = scopes.openPrototype();
    try {
      if (atDeclaration()) {
        signature = prototype(parameters);
      } else if (!tokens.at(")")) {
        do {
          Token name = tokens.identifier("a parameter");
          scopes.declare(name, Symbol.Kind.AUTOMATIC, Type.INT);
          parameters.add(new Declarator(name, true, Type.INT));
        } while (tokens.accept(","));
      }
    } finally {
      scopes.close();
    }
    tokens.expect(")");
    return new Derivation(Type.Kind.FUNCTION, at, 0, signature, parameters, scope);
  }

  // prototype = "void" | parameter ("," parameter)* ("," "...")?
  // parameter = specifiers (declarator | abstract-declarator)
  private Signature prototype(List<Declarator> parameters) {
    List<Type> types = new ArrayList<>();
    do {
      if (tokens.accept("...")) {
        return new Signature(types, true, true);
      }
      Position at = tokens.position();
      if (!tokens.peek().isName()) {
        throw tokens.unexpected("a parameter");
      }
      Specifiers specifiers = specifiers();
      Declarator parameter = declarator(specifiers.type(), /* needsName= */ false);
      Type type = parameter.type().decayed();
      if (!type.isVoid()) {
        checks.checkParameterStorage(specifiers, at);
        if (parameter.isNamed()) {
          checks.checkTypeIsGiven(specifiers, parameter.name());
          Symbol symbol = scopes.declare(parameter.name(), Symbol.Kind.AUTOMATIC, type);
          symbol.writtenAsArray = parameter.type().isArray();
          describe(symbol, specifiers);
        }
        parameters.add(new Declarator(parameter.name(), parameter.isNamed(), type));
        types.add(type.unqualified());
      } else if (parameter.isNamed() || !types.isEmpty() || !tokens.at(")")) {
        throw reporter.abandon(CError.VOID_PARAMETER, at, "a parameter cannot be void");
      }
    } while (tokens.accept(","));
    return new Signature(types, false, true);
  }

  /** Records what a declaration says beside the type. Its declarator has just been read. */
  void describe(Symbol symbol, Specifiers specifiers) {
    int first = specifiers.firstToken();
    symbol.typeUnknown = specifiers.unknown();
    symbol.register = specifiers.storage().equals("register");
    symbol.maybeUnused |=
        tokens.hasAttribute("unused", first) || tokens.hasAttribute("used", first);
    symbol.noReturn |= tokens.hasAttribute("noreturn", first);
  }

  private Type derive(Type from, Derivation step) {
    Position at = step.position();
    Type type;
    if (step.kind() == Type.Kind.POINTER) {
      type = from.pointer().qualified(step.detail());
    } else if (step.kind() == Type.Kind.ARRAY) {
      if (!from.isComplete()) {
        throw reporter.abandon(
            CError.INCOMPLETE_TYPE,
            at,
            "an array cannot hold " + from + ", whose size is not known");
      }
      limits.checkSize((long) from.size() * step.detail(), at);
      type = from.array(step.detail());
    } else {
      if (from.isArray() || from.isFunction()) {
        throw reporter.abandon(
            CError.INVALID_RETURN_TYPE,
            at,
            "a function cannot return " + from + "; return a pointer");
      }
      type = from.unqualified().function(step.signature());
    }
    if (type.complexity() > MAX_COMPLEXITY) {
      throw reporter.fatal(
          CommonCode.TOO_LARGE, at, "this type is over the limit of " + MAX_COMPLEXITY + " parts");
    }
    return type;
  }
}
