package dev.plover.lc4.c.parse;

import dev.plover.api.Source;
import dev.plover.lc4.c.parse.TypeParser.Declarator;
import dev.plover.lc4.c.parse.TypeParser.Specifiers;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.semantics.Scopes;
import dev.plover.lc4.c.tree.Initializer;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Enumeration;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Parses declarations, at file scope and in blocks, and enters their names in the scopes. */
final class DeclarationParser {
  private static final Set<String> AUTOMATIC_STORAGE = Set.of("", "auto", "register");

  private final Source mainFile;
  private final TokenStream tokens;
  private final Scopes scopes;
  private final TypeParser types;
  private final ExpressionParser expressions;
  private final Reporter reporter;

  DeclarationParser(
      Source mainFile,
      TokenStream tokens,
      Scopes scopes,
      ExpressionParser expressions,
      Reporter reporter) {
    this.mainFile = mainFile;
    this.tokens = tokens;
    this.scopes = scopes;
    this.types = expressions.types();
    this.expressions = expressions;
    this.reporter = reporter;
  }

  // declaration = specifiers init-declarators? ";" | static-assertion
  /** Parses a declaration in a block, and returns the code that initializes its variables. */
  Stmt declaration(boolean inFor) {
    if (types.assertions().isNext()) {
      types.assertions().parse();
      return Stmt.EMPTY;
    }
    Position at = tokens.position();
    Specifiers specifiers = types.specifiers();
    if (tokens.accept(";")) {
      types.checks().checkDeclaresTag(specifiers, at);
      return Stmt.EMPTY;
    }
    Declarator first = types.declarator(specifiers.type());
    if (inFor && (first.type().isFunction() || !AUTOMATIC_STORAGE.contains(specifiers.storage()))) {
      reporter.warning(
          CWarning.PEDANTIC,
          first.name().position(),
          "'for' may declare only plain local variables; declare "
              + first.name().describe()
              + " before the loop");
    }
    return initDeclarators(specifiers, first);
  }

  // init-declarators = init-declarator ("," init-declarator)*
  /** Parses the rest of a declaration whose first declarator has been read. */
  Stmt initDeclarators(Specifiers specifiers, Declarator first) {
    List<Stmt> code = new ArrayList<>();
    initDeclarator(specifiers, first, code);
    while (tokens.accept(",")) {
      initDeclarator(specifiers, types.declarator(specifiers.type()), code);
    }
    if (tokens.at("{") && first.type().isFunction()) {
      throw reporter.abandon(
          CError.INVALID_FUNCTION_DEFINITION,
          first.name().position(),
          "a function cannot be defined here; is a '}' missing before it?");
    }
    tokens.expectSemicolon();
    return new Stmt.Compound(code);
  }

  // init-declarator = declarator ("=" initializer)?
  private void initDeclarator(Specifiers specifiers, Declarator declarator, List<Stmt> code) {
    Token name = declarator.name();
    Symbol symbol = declare(specifiers, declarator);
    checkBeyondDefinition(specifiers, declarator);
    boolean isObject = symbol.kind != Symbol.Kind.TYPEDEF && !symbol.type.isFunction();
    boolean isExtern = specifiers.storage().equals("extern");
    if (tokens.accept("=")) {
      if (!isObject || (isExtern && !scopes.atFileScope())) {
        throw reporter.abandon(
            CError.INVALID_INITIALIZER,
            name.position(),
            name.describe() + " cannot have an initialiser");
      }
      if (symbol.typeUnknown) {
        throw new ParseException();
      }
      initialize(symbol, name, code);
    } else if (isObject && !isExtern && !symbol.defined) {
      symbol.defined = true;
      symbol.position = name.position();
      if (!scopes.atFileScope()) {
        checkComplete(symbol);
      }
      if (!symbol.hasStaticStorage()) {
        code.add(new Stmt.Declare(symbol));
      }
    }
  }

  /** Warns of what C forbids in a declaration that is not a function's definition. */
  private void checkBeyondDefinition(Specifiers specifiers, Declarator declarator) {
    Type type = declarator.type();
    Enumeration enumeration = type.enumeration();
    String problem;
    if (type.isFunction() && !type.signature().prototype() && !declarator.parameters().isEmpty()) {
      problem = " has parameters without types, so its calls are not checked";
    } else if (type.isFunction()
        && specifiers.storage().equals("static")
        && !scopes.atFileScope()) {
      problem = " is a static function, so it must be declared outside all functions";
    } else if (!type.isFunction() && specifiers.inline()) {
      problem = " is not a function, so it cannot be 'inline'";
    } else if (enumeration != null && !enumeration.isDefined() && specifiers.storage().isEmpty()) {
      problem = " has type 'enum " + enumeration.tag() + "', which is not defined; int is taken";
    } else {
      return;
    }
    Token name = declarator.name();
    reporter.warning(CWarning.PEDANTIC, name.position(), name.describe() + problem);
  }

  Symbol declare(Specifiers specifiers, Declarator declarator) {
    types.checks().checkTypeIsGiven(specifiers, declarator.name());
    Symbol symbol = enter(specifiers, declarator);
    types.describe(symbol, specifiers);
    return symbol;
  }

  private Symbol enter(Specifiers specifiers, Declarator declarator) {
    Token name = declarator.name();
    Type type = declarator.type();
    String storage = specifiers.storage();
    if (storage.equals("typedef")) {
      return scopes.declare(name, Symbol.Kind.TYPEDEF, type.named(name.text()));
    }
    boolean isStatic = storage.equals("static");
    if (!scopes.atFileScope() && !type.isFunction() && !storage.equals("extern")) {
      return scopes.declare(name, isStatic ? Symbol.Kind.STATIC : Symbol.Kind.AUTOMATIC, type);
    }
    if (storage.equals("auto") || storage.equals("register")) {
      reporter.error(
          CError.INVALID_STORAGE_CLASS,
          name.position(),
          "only a local variable can be '" + storage + "'");
    }
    // A header's inline function is defined by every file that includes it, so each keeps its own.
    boolean ownCopy =
        specifiers.inline()
            && storage.isEmpty()
            && !name.position().source().name().equals(mainFile.name())
            && scopes.find(name.text()) == null;
    Symbol symbol =
        scopes.declareLinked(
            name, isStatic || ownCopy ? Symbol.Kind.STATIC : Symbol.Kind.EXTERNAL, type);
    if (symbol.kind == Symbol.Kind.STATIC && storage.isEmpty() && !type.isFunction()) {
      reporter.warning(
          CWarning.CONFLICTING_LINKAGE,
          name.position(),
          name.describe() + " stays static, as it is" + Scopes.describePlace(symbol));
    }
    symbol.inline |= specifiers.inline();
    return symbol;
  }

  private void initialize(Symbol symbol, Token name, List<Stmt> code) {
    if (symbol.initializers != null) {
      reporter.error(
          CError.REDEFINITION,
          name.position(),
          name.describe() + " is already defined" + Scopes.describePlace(symbol));
    }
    symbol.position = name.position();
    if (!symbol.type.isArray()) {
      checkComplete(symbol);
    }
    List<Initializer> initializers = expressions.initializer(symbol);
    symbol.defined = true;
    if (symbol.hasStaticStorage()) {
      symbol.initializers = initializers;
    } else {
      code.add(new Stmt.Initialize(name.position(), symbol, initializers));
    }
  }

  void checkComplete(Symbol symbol) {
    if (!symbol.type.isComplete()) {
      throw reporter.abandon(
          CError.INCOMPLETE_TYPE,
          symbol.position,
          Reporter.quote(symbol.name) + " has type " + symbol.type + ", whose size is not known");
    }
  }
}
