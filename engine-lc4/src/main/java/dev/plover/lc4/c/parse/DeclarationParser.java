package dev.plover.lc4.c.parse;

import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Initializer;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.List;

/** Turns declarators into symbols, at file scope and in blocks. */
final class DeclarationParser {
  private final Context context;
  private final Tokens tokens;
  private final Reporter reporter;
  private final Scopes scopes;

  DeclarationParser(Context context) {
    this.context = context;
    this.tokens = context.tokens;
    this.reporter = context.reporter;
    this.scopes = context.scopes;
  }

  // declaration = specifiers (init-declarator ("," init-declarator)*)? ";"
  /** Parses a declaration in a block, and returns the code that initialises its variables. */
  Stmt local() {
    SpecifierParser.Specifiers specifiers = context.specifiers().parse();
    return tokens.accept(";")
        ? Stmt.EMPTY
        : rest(specifiers, context.declarators().named(specifiers.type()));
  }

  /** Parses a declaration from after its first declarator. */
  Stmt rest(SpecifierParser.Specifiers specifiers, Declarator first) {
    List<Stmt> code = new ArrayList<>();
    initDeclarator(specifiers, first, code);
    while (tokens.accept(",")) {
      initDeclarator(specifiers, context.declarators().named(specifiers.type()), code);
    }
    if (tokens.at("{") && first.type().isFunction()) {
      throw reporter.abandon(
          first.name().position(),
          "a function cannot be defined here; is a '}' missing before it?");
    }
    tokens.expectSemicolon();
    return new Stmt.Compound(code);
  }

  private void initDeclarator(
      SpecifierParser.Specifiers specifiers, Declarator declarator, List<Stmt> code) {
    Token name = declarator.name();
    Symbol symbol = declare(specifiers, declarator);
    symbol.typeUnknown = specifiers.unknown();
    boolean isObject = symbol.kind != Symbol.Kind.TYPEDEF && !symbol.type.isFunction();
    boolean elsewhere = specifiers.storage().equals("extern");
    if (tokens.accept("=")) {
      if (!isObject || (elsewhere && !scopes.atFileScope())) {
        throw reporter.abandon(name.position(), name.describe() + " cannot have an initialiser");
      }
      if (symbol.typeUnknown) {
        throw new ParseException();
      }
      initialise(symbol, name, code);
    } else if (isObject && !elsewhere && !symbol.defined) {
      symbol.defined = true;
      symbol.position = name.position();
      if (!scopes.atFileScope()) {
        checkComplete(symbol);
      }
    }
  }

  Symbol declare(SpecifierParser.Specifiers specifiers, Declarator declarator) {
    Token name = declarator.name();
    Type type = declarator.type();
    String storage = specifiers.storage();
    if (storage.equals("typedef")) {
      return scopes.declare(name, Symbol.Kind.TYPEDEF, type);
    }
    boolean isStatic = storage.equals("static");
    if (!scopes.atFileScope() && !type.isFunction() && !storage.equals("extern")) {
      return scopes.declare(name, isStatic ? Symbol.Kind.STATIC : Symbol.Kind.AUTOMATIC, type);
    }
    if (storage.equals("auto") || storage.equals("register")) {
      reporter.error(name.position(), "only a local variable can be '" + storage + "'");
    }
    // A header's inline function is defined by every file that includes it, so each keeps its own.
    boolean ownCopy =
        specifiers.inline()
            && storage.isEmpty()
            && !context.isInMainFile(name)
            && scopes.find(name.text()) == null;
    Symbol symbol =
        scopes.declareLinked(
            name, isStatic || ownCopy ? Symbol.Kind.STATIC : Symbol.Kind.EXTERNAL, type);
    symbol.inline |= specifiers.inline();
    return symbol;
  }

  private void initialise(Symbol symbol, Token name, List<Stmt> code) {
    if (symbol.initializers != null) {
      reporter.error(
          name.position(), name.describe() + " is already defined" + Scopes.where(symbol));
    }
    symbol.position = name.position();
    if (!symbol.type.isArray()) {
      checkComplete(symbol);
    }
    List<Initializer> initials = new InitializerParser(context, symbol).parse();
    symbol.defined = true;
    if (symbol.hasStaticStorage()) {
      symbol.initializers = initials;
    } else {
      code.add(new Stmt.Initialize(name.position(), symbol, initials));
    }
  }

  void checkComplete(Symbol symbol) {
    if (!symbol.type.isComplete()) {
      throw reporter.abandon(
          symbol.position,
          Reporter.quote(symbol.name) + " has type " + symbol.type + ", whose size is not known");
    }
  }
}
