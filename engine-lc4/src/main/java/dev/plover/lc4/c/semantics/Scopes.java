package dev.plover.lc4.c.semantics;

import static java.util.Objects.requireNonNull;

import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.c.preprocess.Preprocessor;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.LibraryAdvice;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.FileScope;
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

/** The symbol table: the names and tags in each open scope, and the file's static symbols. */
public final class Scopes {
  /** Several times as many as memory has words; more would fill the heap. */
  private static final int MAX_SYMBOLS = 250_000;

  /** One block or list of parameters. */
  public static final class Scope {
    private final Map<String, Symbol> names = new LinkedHashMap<>();
    private final Map<String, Type> tags = new LinkedHashMap<>();
    private boolean ofPrototype;
  }

  private final Deque<Scope> scopes = new ArrayDeque<>(List.of(new Scope()));
  private final Map<String, Symbol> linked = new HashMap<>();
  private final Map<String, Symbol> strings = new HashMap<>();
  private final Set<String> reported = new HashSet<>();
  private final List<Symbol> staticSymbols = new ArrayList<>();
  private final Reporter reporter;
  private final Preprocessor preprocessor;
  private int symbols;
  private @Nullable Symbol function;

  public Scopes(Reporter reporter, Preprocessor preprocessor) {
    this.preprocessor = preprocessor;
    this.reporter = reporter;
  }

  public void open() {
    scopes.push(new Scope());
  }

  /** Opens the scope of a list of parameters, which a function's body may later resume. */
  public Scope openPrototype() {
    open();
    scopes.element().ofPrototype = true;
    return scopes.element();
  }

  public void resume(Scope parameters) {
    parameters.ofPrototype = false;
    scopes.push(parameters);
  }

  public void close() {
    scopes.pop();
  }

  public boolean atFileScope() {
    return scopes.size() == 1;
  }

  public boolean inPrototype() {
    return scopes.element().ofPrototype;
  }

  public List<Symbol> staticSymbols() {
    return staticSymbols;
  }

  public FileScope fileScope() {
    return new FileScope(scopes.getLast().names, scopes.getLast().tags);
  }

  /** Returns the automatic and static variables of the innermost scope, in order. */
  public List<Symbol> variables() {
    List<Symbol> variables = new ArrayList<>();
    for (Symbol symbol : scopes.element().names.values()) {
      if (symbol.kind == Symbol.Kind.AUTOMATIC
          || (symbol.kind == Symbol.Kind.STATIC && linked.get(symbol.name) != symbol)) {
        variables.add(symbol);
      }
    }
    return variables;
  }

  public @Nullable Symbol find(String name) {
    for (Scope scope : scopes) {
      Symbol symbol = scope.names.get(name);
      if (symbol != null) {
        return symbol;
      }
    }
    return null;
  }

  public @Nullable Type findTypedef(Token token) {
    Symbol symbol = token.isName() ? find(token.text()) : null;
    return symbol != null && symbol.kind == Symbol.Kind.TYPEDEF ? symbol.type : null;
  }

  public @Nullable Type findTag(String tag, boolean innermostOnly) {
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
  public void declareTag(String tag, Type type, boolean defined) {
    for (Scope scope : scopes) {
      if (defined || !scope.ofPrototype) {
        scope.tags.put(tag, type);
        return;
      }
    }
  }

  /** Records that an error about a name has been reported, and returns whether it is the first. */
  public boolean markReported(String name) {
    return reported.add(name);
  }

  /** Starts a function's body, in which undeclared names are reported afresh. */
  public void beginFunction(Symbol symbol) {
    function = symbol;
    reported.clear();
  }

  /** Returns the function whose body is being parsed. */
  public Symbol function() {
    return requireNonNull(function);
  }

  /** Returns the value of {@code __func__}. */
  public String functionName() {
    return function == null ? "" : function.name;
  }

  /** Returns advice on what an undeclared name may have been meant to be. */
  private String suggest(String name, boolean isType) {
    if (!reporter.hasRoom()) {
      return "";
    }
    List<String> visible = new ArrayList<>();
    for (Scope scope : scopes) {
      for (Symbol symbol : scope.names.values()) {
        if ((symbol.kind == Symbol.Kind.TYPEDEF) == isType && !symbol.implicit) {
          visible.add(symbol.name);
        }
      }
    }
    return Spelling.didYouMean(name, visible);
  }

  /** Declares a name that has no linkage. */
  public Symbol declare(Token name, Symbol.Kind kind, Type type) {
    Symbol symbol = newSymbol(name.text(), kind, type, name.position());
    bind(name, symbol);
    if (symbol.hasStaticStorage()) {
      staticSymbols.add(symbol);
    }
    return symbol;
  }

  /** Declares a function or variable that every declaration of its name in the file refers to. */
  public Symbol declareLinked(Token name, Symbol.Kind kind, Type type) {
    Symbol symbol = linked.get(name.text());
    if (symbol == null) {
      symbol = declare(name, kind, type);
      linked.put(name.text(), symbol);
      return symbol;
    }
    if (kind == Symbol.Kind.STATIC && symbol.kind != kind) {
      reporter.warning(
          CWarning.CONFLICTING_LINKAGE,
          name.position(),
          name.describe() + " stays external, as it is" + describePlace(symbol));
    }
    merge(symbol, name, type);
    bind(name, symbol);
    return symbol;
  }

  /** Declares a function that is called before any declaration of it is in sight. */
  public Symbol declareImplicitly(Token name) {
    Symbol symbol = linked.get(name.text());
    if (symbol == null) {
      symbol = declareLinked(name, Symbol.Kind.EXTERNAL, Type.INT.function(Signature.UNSPECIFIED));
      symbol.implicit = true;
      reporter.warning(
          CWarning.IMPLICIT_FUNCTION_DECLARATION,
          name.position(),
          name.describe()
              + " is called before it is declared, so it is taken to return int"
              + adviceOnFunction(name.text()));
    }
    return symbol;
  }

  private void merge(Symbol symbol, Token name, Type type) {
    boolean guessed = symbol.implicit && type.isFunction() && !type.target().isStruct();
    if (!guessed && !symbol.type.isCompatibleWith(type)) {
      reporter.error(
          CError.CONFLICTING_TYPES,
          name.position(),
          "conflicting types for "
              + name.describe()
              + ": it is "
              + type
              + " here, but "
              + symbol.type
              + describePlace(symbol));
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
      reporter.error(
          CError.REDEFINITION,
          name.position(),
          name.describe() + " is already declared" + describePlace(old));
    }
  }

  /** Returns the one array that holds a string literal. */
  public Symbol string(String text, Position at) {
    Symbol symbol = strings.get(text);
    if (symbol == null) {
      symbol = newSymbol("", Symbol.Kind.STATIC, Type.CHAR.array(text.length() + 1), at);
      symbol.defined = true;
      symbol.text = text;
      strings.put(text, symbol);
      staticSymbols.add(symbol);
    }
    return symbol;
  }

  /** Returns the object of a compound literal, which lives as a variable declared here would. */
  public Symbol unnamedObject(Type type, Position at) {
    Symbol symbol =
        newSymbol("", atFileScope() ? Symbol.Kind.STATIC : Symbol.Kind.AUTOMATIC, type, at);
    symbol.addressTaken = true;
    if (symbol.hasStaticStorage()) {
      staticSymbols.add(symbol);
    }
    return symbol;
  }

  private Symbol newSymbol(String name, Symbol.Kind kind, Type type, Position at) {
    if (++symbols > MAX_SYMBOLS) {
      throw reporter.fatal(
          CommonCode.TOO_LARGE,
          at,
          "the program is too big: it is over the limit of " + MAX_SYMBOLS + " names and strings");
    }
    return new Symbol(name, kind, type, at);
  }

  public static String describePlace(Symbol symbol) {
    return " at " + symbol.position.presumedName() + ":" + symbol.position.presumedLine();
  }

  /** Returns the end of a message: the header that declares the name, or a similar name. */
  public String adviceOn(String name) {
    return advice(name, /* isType= */ false);
  }

  /** Returns the same for a name that stands where a type must. */
  public String adviceOnType(String name) {
    return advice(name, /* isType= */ true);
  }

  private String advice(String name, boolean isType) {
    Type tagged = findTag(name, false);
    if (tagged != null) {
      return "; did you mean "
          + Reporter.quote(tagged.isStruct() ? tagged.structure().toString() : "enum " + name)
          + "?";
    }
    String standard = LibraryAdvice.onName(name);
    if (!standard.isEmpty()) {
      return standard;
    }
    // A name that the course's own header would have declared is not a misspelling.
    String standIn = preprocessor.adviceOnStandIn();
    String suggestion = suggest(name, isType);
    return standIn.isEmpty() || !(isType || suggestion.isEmpty()) ? suggestion : standIn;
  }

  /**
   * Suggests no other spelling: such a function is mostly defined further down, or in assembly. If
   * it is defined nowhere, the linker, which knows every name, suggests one.
   */
  private String adviceOnFunction(String name) {
    return name.startsWith("lc4_") ? preprocessor.adviceOnStandIn() : LibraryAdvice.onName(name);
  }
}
