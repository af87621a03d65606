package dev.plover.lc4.c.parse;

import dev.plover.api.support.Spelling;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Signature;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names and tags that are visible, and the lasting objects of the file. */
final class Scopes {
  /** Several times as many as memory has words; more would fill the heap. */
  private static final int MAX_SYMBOLS = 250_000;

  /** One block or list of parameters. */
  static final class Scope {
    private final Map<String, Symbol> names = new LinkedHashMap<>();
    private final Map<String, Type> tags = new HashMap<>();
    private boolean ofPrototype;
  }

  private final Deque<Scope> scopes = new ArrayDeque<>(List.of(new Scope()));
  private final Map<String, Symbol> linked = new HashMap<>();
  private final Map<String, Symbol> strings = new HashMap<>();
  private final Set<String> excused = new HashSet<>();
  private final List<Symbol> lasting = new ArrayList<>();
  private final Reporter reporter;
  private int symbols;

  Scopes(Reporter reporter) {
    this.reporter = reporter;
  }

  void open() {
    scopes.push(new Scope());
  }

  /** Opens the scope of a list of parameters, which a function's body may later resume. */
  Scope openPrototype() {
    open();
    scopes.element().ofPrototype = true;
    return scopes.element();
  }

  void resume(Scope parameters) {
    parameters.ofPrototype = false;
    scopes.push(parameters);
  }

  void close() {
    scopes.pop();
  }

  boolean atFileScope() {
    return scopes.size() == 1;
  }

  List<Symbol> lasting() {
    return lasting;
  }

  @Nullable Symbol find(String name) {
    for (Scope scope : scopes) {
      Symbol symbol = scope.names.get(name);
      if (symbol != null) {
        return symbol;
      }
    }
    return null;
  }

  @Nullable Type findTypedef(Token token) {
    Symbol symbol = token.isName() ? find(token.text()) : null;
    return symbol != null && symbol.kind == Symbol.Kind.TYPEDEF ? symbol.type : null;
  }

  @Nullable Type findTag(String tag, boolean innermostOnly) {
    for (Scope scope : scopes) {
      Type type = scope.tags.get(tag);
      if (type != null || innermostOnly) {
        return type;
      }
    }
    return null;
  }

  /**
   * Declares a tag. One that a parameter merely mentions outlives the list, which the standard does
   * not ask, since otherwise no caller could pass such an argument.
   */
  void declareTag(String tag, Type type, boolean defined) {
    for (Scope scope : scopes) {
      if (defined || !scope.ofPrototype) {
        scope.tags.put(tag, type);
        return;
      }
    }
  }

  /** Notes a name that has been complained of, and returns whether it is the first time. */
  boolean excuse(String name) {
    return excused.add(name);
  }

  void forgetExcuses() {
    excused.clear();
  }

  /** Returns advice on what an undeclared name may have been meant to be. */
  String suggest(String name) {
    if (!reporter.hasRoom()) {
      return "";
    }
    List<String> visible = new ArrayList<>();
    for (Scope scope : scopes) {
      visible.addAll(scope.names.keySet());
    }
    return Spelling.didYouMean(name, visible);
  }

  /** Declares something that no other declaration can refer to. */
  Symbol declare(Token name, Symbol.Kind kind, Type type) {
    Symbol symbol = newSymbol(name.text(), kind, type, name.position());
    bind(name, symbol);
    if (symbol.hasStaticStorage()) {
      lasting.add(symbol);
    }
    return symbol;
  }

  /** Declares a function or variable that every declaration of its name in the file refers to. */
  Symbol declareLinked(Token name, Symbol.Kind kind, Type type) {
    Symbol symbol = linked.get(name.text());
    if (symbol == null) {
      symbol = declare(name, kind, type);
      linked.put(name.text(), symbol);
      return symbol;
    }
    if (kind == Symbol.Kind.STATIC && symbol.kind != kind) {
      reporter.warning(
          name.position(), name.describe() + " stays external, as it is" + where(symbol));
    }
    merge(symbol, name, type);
    bind(name, symbol);
    return symbol;
  }

  /** Declares a function that is called before any declaration of it is in sight. */
  Symbol declareImplicitly(Token name) {
    Symbol symbol = linked.get(name.text());
    if (symbol == null) {
      symbol = declareLinked(name, Symbol.Kind.EXTERNAL, Type.INT.function(Signature.UNSPECIFIED));
      symbol.implicit = true;
      reporter.warning(
          name.position(),
          name.describe()
              + " is called before it is declared, so it is taken to return int"
              + (reporter.hasRoomForWarning() ? StandardNames.advice(name.text(), this) : ""));
    }
    return symbol;
  }

  private void merge(Symbol symbol, Token name, Type type) {
    boolean guessed = symbol.implicit && type.isFunction() && !type.target().isStruct();
    if (!guessed && !symbol.type.isCompatibleWith(type)) {
      reporter.error(
          name.position(),
          "conflicting types for "
              + name.describe()
              + ": it is "
              + type
              + " here, but "
              + symbol.type
              + where(symbol));
      symbol.type = type;
    } else if (guessed || (type.isFunction() ? type.signature().prototype() : type.isComplete())) {
      symbol.type = type;
    }
    symbol.implicit = false;
  }

  private void bind(Token name, Symbol symbol) {
    Symbol old = scopes.element().names.put(name.text(), symbol);
    if (old == null || old == symbol) {
      return;
    }
    boolean sameTypedef =
        old.kind == Symbol.Kind.TYPEDEF
            && symbol.kind == old.kind
            && old.type.isCompatibleWith(symbol.type);
    if (!sameTypedef) {
      reporter.error(name.position(), name.describe() + " is already declared" + where(old));
    }
  }

  /** Returns the one array that holds a string literal. */
  Symbol string(String text, Position at) {
    Symbol symbol = strings.get(text);
    if (symbol == null) {
      symbol = newSymbol("", Symbol.Kind.STATIC, Type.CHAR.array(text.length() + 1), at);
      symbol.defined = true;
      symbol.text = text;
      strings.put(text, symbol);
      lasting.add(symbol);
    }
    return symbol;
  }

  private Symbol newSymbol(String name, Symbol.Kind kind, Type type, Position at) {
    if (++symbols > MAX_SYMBOLS) {
      throw reporter.fatal(
          at,
          "the program is too big: it is over the limit of " + MAX_SYMBOLS + " names and strings");
    }
    return new Symbol(name, kind, type, at);
  }

  static String where(Symbol symbol) {
    return " at " + symbol.position.source().name() + ":" + symbol.position.line();
  }
}
