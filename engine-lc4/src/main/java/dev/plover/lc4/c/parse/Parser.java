package dev.plover.lc4.c.parse;

import static java.util.Objects.requireNonNull;

import dev.plover.api.Source;
import dev.plover.lc4.c.preprocess.Preprocessor;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.FunctionDefinition;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.TranslationUnit;
import dev.plover.lc4.c.types.Signature;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Parses a whole file, going on after each error to find the next. */
public final class Parser {
  private static final Set<String> STATEMENT_KEYWORDS =
      Set.of("if", "else", "for", "while", "do", "switch", "return");

  private final Context context;
  private final Tokens tokens;
  private final Reporter reporter;
  private final DeclarationParser declarations;
  private final List<FunctionDefinition> functions = new ArrayList<>();

  private Parser(Context context) {
    this.context = context;
    this.tokens = context.tokens;
    this.reporter = context.reporter;
    this.declarations = new DeclarationParser(context);
  }

  /** Returns the file's tree, or throws all its errors. */
  public static TranslationUnit parse(
      Source source, Preprocessor preprocessor, Reporter reporter, boolean lccMode) {
    return new Parser(new Context(source, preprocessor, reporter, lccMode)).unit();
  }

  // unit = (function-definition | declaration | ";")*
  private TranslationUnit unit() {
    while (!tokens.peek().isEnd()) {
      try {
        externalDeclaration();
      } catch (ParseException e) {
        tokens.recover(0);
      }
    }
    for (Symbol symbol : context.scopes.lasting()) {
      checkAtEnd(symbol);
    }
    reporter.throwIfErrors();
    return new TranslationUnit(
        functions, context.scopes.lasting(), context.operators.signedRemainder());
  }

  private void checkAtEnd(Symbol symbol) {
    String name = Reporter.quote(symbol.name);
    if (symbol.type.isFunction()) {
      if (symbol.kind == Symbol.Kind.STATIC && !symbol.defined && symbol.firstUse != null) {
        reporter.error(symbol.position, name + " is static and is used, but is never defined");
      }
    } else if (symbol.defined && symbol.type.isArray() && !symbol.type.isComplete()) {
      reporter.warning(
          symbol.position, "the array " + name + " has no length, so it gets one element");
      symbol.type = symbol.type.target().array(1);
    } else if (symbol.defined && !symbol.type.isComplete()) {
      reporter.error(
          symbol.position, name + " has type " + symbol.type + ", whose size is not known");
    }
  }

  private void externalDeclaration() {
    if (tokens.accept(";")) {
      return;
    }
    if (tokens.at("{")) {
      throw reporter.abandon(
          tokens.position(), "this block belongs to no function; is there a stray ';' before it?");
    }
    if (atStatement()) {
      throw reporter.abandon(
          tokens.position(),
          "a statement must be inside a function; is there a '}' too many before it?");
    }
    if (!context.specifiers().starts(tokens.peek())
        && !Tokens.isIdentifier(tokens.peek())
        && !tokens.at("*")
        && !tokens.at("(")) {
      throw tokens.unexpected("a declaration");
    }
    SpecifierParser.Specifiers specifiers = context.specifiers().parse();
    if (tokens.accept(";")) {
      return;
    }
    Declarator declarator = context.declarators().named(specifiers.type());
    Type type = declarator.type();
    boolean oldStyle =
        type.isFunction() && !type.signature().prototype() && !declarator.parameters().isEmpty();
    if (type.isFunction()
        && (tokens.at("{") || (oldStyle && context.specifiers().starts(tokens.peek())))) {
      function(specifiers, declarator);
    } else {
      declarations.rest(specifiers, declarator);
    }
  }

  /** Recognises the usual statements. A variable's name alone may be declared again, as an int. */
  private boolean atStatement() {
    Symbol symbol = context.scopes.find(tokens.peek().text());
    if (symbol == null || symbol.kind == Symbol.Kind.TYPEDEF || symbol.type.isFunction()) {
      return STATEMENT_KEYWORDS.contains(tokens.peek().text());
    }
    Token second = tokens.peekSecond();
    return second.is("[") ? symbol.defined : !second.is("=") && !second.is(";") && !second.is(",");
  }

  // function-definition = specifiers declarator declaration* block
  private void function(SpecifierParser.Specifiers specifiers, Declarator declarator) {
    Token name = declarator.name();
    Symbol symbol = declarations.declare(specifiers, declarator);
    if (symbol.kind == Symbol.Kind.TYPEDEF) {
      throw reporter.abandon(name.position(), "a typedef cannot have a body");
    }
    if (symbol.defined) {
      reporter.error(
          name.position(), name.describe() + " is already defined" + Scopes.where(symbol));
    }
    symbol.defined = true;
    symbol.position = name.position();
    Type result = symbol.type.target();
    if (!result.isVoid() && !result.isComplete()) {
      throw reporter.abandon(
          name.position(), name.describe() + " returns " + result + ", whose size is not known");
    }
    if (declarator.scope() == null) {
      throw reporter.abandon(
          name.position(),
          name.describe() + " needs its own list of parameters where it is defined");
    }
    context.scopes.resume(declarator.scope());
    try {
      List<Symbol> parameters = parameters(declarator);
      Signature declared = symbol.type.signature();
      if (declared.prototype() && declared.parameters().size() != parameters.size()) {
        reporter.error(
            name.position(),
            "the parameters of " + name.describe() + " do not match its type, " + symbol.type);
      }
      context.beginFunction(name.text());
      Stmt body = new StatementParser(context, declarations, symbol).body();
      context.endFunction();
      functions.add(new FunctionDefinition(symbol, parameters, body, tokens.position()));
    } finally {
      context.scopes.close();
    }
    tokens.next();
  }

  private List<Symbol> parameters(Declarator function) {
    Map<String, Symbol> parameters = new LinkedHashMap<>();
    for (Declarator parameter : function.parameters()) {
      if (!parameter.isNamed()) {
        throw reporter.abandon(
            parameter.name().position(), "a parameter needs a name where its function is defined");
      }
      String name = parameter.name().text();
      parameters.put(name, requireNonNull(context.scopes.find(name)));
    }
    while (context.specifiers().starts(tokens.peek())) {
      oldStyleDeclaration(parameters);
    }
    for (Symbol parameter : parameters.values()) {
      declarations.checkComplete(parameter);
    }
    return List.copyOf(parameters.values());
  }

  private void oldStyleDeclaration(Map<String, Symbol> parameters) {
    Type base = context.specifiers().parse().type();
    do {
      Declarator declarator = context.declarators().named(base);
      Symbol parameter = parameters.get(declarator.name().text());
      if (parameter == null) {
        throw reporter.abandon(
            declarator.name().position(),
            declarator.name().describe()
                + " is not a parameter; is a ';' missing after the function's declaration?");
      }
      parameter.type = declarator.type().decayed();
    } while (tokens.accept(","));
    tokens.expectSemicolon();
  }
}
