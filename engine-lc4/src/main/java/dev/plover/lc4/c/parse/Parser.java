package dev.plover.lc4.c.parse;

import static java.util.Objects.requireNonNull;

import dev.plover.api.Source;
import dev.plover.lc4.c.parse.TypeParser.Declarator;
import dev.plover.lc4.c.parse.TypeParser.Specifiers;
import dev.plover.lc4.c.preprocess.Preprocessor;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.semantics.Scopes;
import dev.plover.lc4.c.semantics.TypeChecker;
import dev.plover.lc4.c.tree.FunctionDefinition;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.SyntaxIndex;
import dev.plover.lc4.c.tree.TranslationUnit;
import dev.plover.lc4.c.types.Signature;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A recursive-descent parser for C, which takes time linear in the tokens. It checks types as it
 * goes, since C cannot be parsed without knowing which names are types. After an error it skips to
 * the next statement or declaration (panic mode), so that one run reports all that it can.
 *
 * <p>This class has the top of the grammar. {@link DeclarationParser}, {@link StatementParser},
 * {@link TypeParser}, {@link InitializerParser} and {@link ExpressionParser} have the rest, with
 * each production above its method.
 */
public final class Parser {
  /** A file's tree, and how it was written. */
  public record Result(TranslationUnit unit, SyntaxIndex syntax) {}

  private static final Set<String> STATEMENT_KEYWORDS =
      Set.of("if", "else", "for", "while", "do", "switch", "return");

  private final Reporter reporter;
  private final TokenStream tokens;
  private final Scopes scopes;
  private final TypeChecker checker;
  private final SyntaxIndex index;
  private final TypeParser types;
  private final DeclarationParser declarations;
  private final StatementParser statements;
  private final List<FunctionDefinition> functions = new ArrayList<>();

  private Parser(Source source, Preprocessor preprocessor, Reporter reporter, boolean lccMode) {
    this.reporter = reporter;
    this.tokens = new TokenStream(preprocessor, reporter);
    this.scopes = new Scopes(reporter, preprocessor);
    this.checker = new TypeChecker(reporter, lccMode);
    TreeLimits limits = new TreeLimits(reporter);
    ExpressionParser expressions =
        new ExpressionParser(tokens, scopes, checker, limits, reporter, lccMode);
    this.index = expressions.index();
    this.types = expressions.types();
    this.declarations = new DeclarationParser(source, tokens, scopes, expressions, reporter);
    this.statements =
        new StatementParser(
            tokens, scopes, limits, declarations, expressions, checker.conversions(), reporter);
  }

  /** Returns the file's tree, or throws all its errors. */
  public static Result parse(
      Source source, Preprocessor preprocessor, Reporter reporter, boolean lccMode) {
    return new Parser(source, preprocessor, reporter, lccMode).translationUnit();
  }

  // translation-unit = external-declaration*
  private Result translationUnit() {
    while (!tokens.peek().isEnd()) {
      try {
        externalDeclaration();
      } catch (ParseException e) {
        tokens.synchronize(0);
      }
    }
    for (Symbol symbol : scopes.staticSymbols()) {
      completeAtEndOfFile(symbol);
    }
    if (reporter.hasErrors()) {
      reporter.throwIfErrors();
    }
    TranslationUnit unit =
        new TranslationUnit(functions, scopes.staticSymbols(), scopes.fileScope());
    return new Result(unit, index);
  }

  private void completeAtEndOfFile(Symbol symbol) {
    String name = Reporter.quote(symbol.name);
    if (symbol.type.isFunction()) {
      if (symbol.kind == Symbol.Kind.STATIC && !symbol.defined && symbol.firstUse != null) {
        reporter.error(
            CError.UNDEFINED_STATIC_FUNCTION,
            symbol.position,
            name + " is static and is used, but is never defined");
      }
    } else if (symbol.defined && symbol.type.isArray() && !symbol.type.isComplete()) {
      reporter.warning(
          CWarning.ARRAY_WITHOUT_LENGTH,
          symbol.position,
          "the array " + name + " has no length, so it gets one element");
      symbol.type = symbol.type.target().array(1);
    } else if (symbol.defined && !symbol.type.isComplete()) {
      reporter.error(
          CError.INCOMPLETE_TYPE,
          symbol.position,
          name + " has type " + symbol.type + ", whose size is not known");
    }
  }

  // external-declaration = function-definition | declaration | static-assertion | ";"
  private void externalDeclaration() {
    if (tokens.accept(";")) {
      return;
    }
    if (types.assertions().isNext()) {
      types.assertions().parse();
      return;
    }
    if (tokens.at("{")) {
      throw reporter.abandon(
          CError.STATEMENT_OUTSIDE_FUNCTION,
          tokens.position(),
          "this block belongs to no function; is there a stray ';' before it?");
    }
    if (atStatement()) {
      throw reporter.abandon(
          CError.STATEMENT_OUTSIDE_FUNCTION,
          tokens.position(),
          "a statement must be inside a function; is there a '}' too many before it?");
    }
    if (!types.startsType(tokens.peek())
        && !TokenStream.isIdentifier(tokens.peek())
        && !tokens.at("*")
        && !tokens.at("(")) {
      throw tokens.unexpected("a declaration");
    }
    Position at = tokens.position();
    Specifiers specifiers = types.specifiers();
    if (tokens.accept(";")) {
      types.checks().checkDeclaresTag(specifiers, at);
      return;
    }
    Declarator declarator = types.declarator(specifiers.type());
    Type type = declarator.type();
    boolean oldStyle =
        type.isFunction() && !type.signature().prototype() && !declarator.parameters().isEmpty();
    if (type.isFunction() && (tokens.at("{") || (oldStyle && types.startsType(tokens.peek())))) {
      functionDefinition(specifiers, declarator);
    } else {
      declarations.initDeclarators(specifiers, declarator);
    }
  }

  /**
   * Returns whether a statement has strayed outside a function. {@code n = 1;} does not count,
   * since C89 reads it as another declaration of {@code n}, with int left out.
   */
  private boolean atStatement() {
    Symbol symbol = scopes.find(tokens.peek().text());
    if (symbol == null || symbol.kind == Symbol.Kind.TYPEDEF || symbol.type.isFunction()) {
      return STATEMENT_KEYWORDS.contains(tokens.peek().text());
    }
    Token second = tokens.peekSecond();
    return second.is("[") ? symbol.defined : !second.is("=") && !second.is(";") && !second.is(",");
  }

  // function-definition = specifiers declarator old-style-declaration* function-body
  private void functionDefinition(Specifiers specifiers, Declarator declarator) {
    Token name = declarator.name();
    Symbol symbol = declarations.declare(specifiers, declarator);
    if (symbol.kind == Symbol.Kind.TYPEDEF) {
      throw reporter.abandon(
          CError.INVALID_FUNCTION_DEFINITION, name.position(), "a typedef cannot have a body");
    }
    if (symbol.defined) {
      reporter.error(
          CError.REDEFINITION,
          name.position(),
          name.describe() + " is already defined" + Scopes.describePlace(symbol));
    }
    symbol.defined = true;
    symbol.position = name.position();
    Type result = symbol.type.target();
    if (!result.isVoid() && !result.isComplete()) {
      throw reporter.abandon(
          CError.INCOMPLETE_TYPE,
          name.position(),
          name.describe() + " returns " + result + ", whose size is not known");
    }
    if (declarator.scope() == null) {
      throw reporter.abandon(
          CError.INVALID_FUNCTION_DEFINITION,
          name.position(),
          name.describe() + " needs its own list of parameters where it is defined");
    }
    scopes.resume(declarator.scope());
    try {
      List<Symbol> parameters = parameters(declarator);
      Signature declared = symbol.type.signature();
      if (declared.prototype() && declared.parameters().size() != parameters.size()) {
        reporter.error(
            CError.CONFLICTING_TYPES,
            name.position(),
            "the parameters of " + name.describe() + " do not match its type, " + symbol.type);
      }
      Stmt body = statements.functionBody(symbol);
      functions.add(new FunctionDefinition(symbol, parameters, body, tokens.position()));
    } finally {
      scopes.close();
    }
    tokens.next();
  }

  private List<Symbol> parameters(Declarator function) {
    Map<String, Symbol> parameters = new LinkedHashMap<>();
    for (Declarator parameter : function.parameters()) {
      if (!parameter.isNamed()) {
        throw reporter.abandon(
            CError.INVALID_FUNCTION_DEFINITION,
            parameter.name().position(),
            "a parameter needs a name where its function is defined");
      }
      String name = parameter.name().text();
      parameters.put(name, requireNonNull(scopes.find(name)));
    }
    Set<String> typed = new HashSet<>();
    while (types.startsType(tokens.peek())) {
      oldStyleDeclaration(parameters, typed);
    }
    for (Declarator parameter : function.parameters()) {
      if (!function.type().signature().prototype() && !typed.contains(parameter.name().text())) {
        types.checks().noteImplicitInt(parameter.name());
      }
    }
    for (Symbol parameter : parameters.values()) {
      declarations.checkComplete(parameter);
    }
    return List.copyOf(parameters.values());
  }

  // old-style-declaration = specifiers declarator ("," declarator)* ";"
  private void oldStyleDeclaration(Map<String, Symbol> parameters, Set<String> typed) {
    Position at = tokens.position();
    Specifiers specifiers = types.specifiers();
    types.checks().checkParameterStorage(specifiers, at);
    do {
      Declarator declarator = types.declarator(specifiers.type());
      Symbol parameter = parameters.get(declarator.name().text());
      if (parameter == null) {
        throw reporter.abandon(
            CError.INVALID_FUNCTION_DEFINITION,
            declarator.name().position(),
            declarator.name().describe()
                + " is not a parameter; is a ';' missing after the function's declaration?");
      }
      typed.add(parameter.name);
      parameter.type = declarator.type().decayed();
      parameter.writtenAsArray = declarator.type().isArray();
      types.describe(parameter, specifiers);
    } while (tokens.accept(","));
    tokens.expectSemicolon();
  }
}
