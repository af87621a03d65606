package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;
import static java.util.Objects.requireNonNull;

import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Interrupts;
import dev.plover.script.grammar.GameScriptParser.NameContext;
import dev.plover.script.grammar.GameScriptParser.NamesContext;
import dev.plover.script.model.Position;
import dev.plover.script.model.ScriptCode;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * The names of one kind of thing. A name gets its index when it is first met, so it may be used
 * before it is declared.
 */
final class SymbolTable {
  private static final int MAX_NAMES = 1_000_000;

  private final String kind;
  private final ErrorReporter reporter;
  private final Map<String, Integer> ids = new HashMap<>();
  private final List<String> names = new ArrayList<>();
  private final List<@Nullable Position> declarations = new ArrayList<>();

  /** The index, line and column of each use that came before any declaration. */
  private final IntStream.Builder earlyUses = IntStream.builder();

  SymbolTable(String kind, ErrorReporter reporter) {
    this.kind = kind;
    this.reporter = reporter;
  }

  /** Returns a name in one form, whether its accents were saved joined to their letters or not. */
  static String textOf(Token token) {
    String text = token.getText();
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > '~') {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
  }

  String kind() {
    return kind;
  }

  int size() {
    return names.size();
  }

  String name(int id) {
    return names.get(id);
  }

  Integer declare(Token token) {
    Integer id = idOf(token);
    Position first = declarations.get(id);
    if (first == null) {
      declarations.set(id, ErrorReporter.positionOf(token));
    } else {
      reporter.error(
          ScriptCode.DUPLICATE_NAME,
          token,
          kind + " " + quote(name(id)) + " is already declared on line " + first.line());
    }
    return id;
  }

  /** Returns the index, in the one box that all lists share. */
  Integer use(Token token) {
    Integer id = idOf(token);
    if (declarations.get(id) == null) {
      earlyUses.add(id).add(token.getLine()).add(token.getCharPositionInLine() + 1);
    }
    return id;
  }

  /** Returns the indexes of a list of names, which may not repeat. */
  List<Integer> useAll(@Nullable NamesContext list) {
    if (list == null) {
      return List.of();
    }
    Set<Integer> result = new LinkedHashSet<>();
    for (NameContext name : list.name()) {
      if (!result.add(use(name.getStart()))) {
        reporter.error(
            ScriptCode.LISTED_TWICE,
            name.getStart(),
            kind + " " + quote(name.getText()) + " is listed twice");
      }
    }
    return List.copyOf(result);
  }

  /** Returns the index of a declared name, or -1. */
  int find(String name) {
    Integer id = ids.get(name);
    return id == null || declarations.get(id) == null ? -1 : id;
  }

  List<String> declaredNames() {
    List<String> declared = new ArrayList<>();
    for (int id = 0; id < size(); id++) {
      if (declarations.get(id) != null) {
        declared.add(name(id));
      }
    }
    return declared;
  }

  /** Returns where a name is declared, which it must be. */
  Position positionOf(int id) {
    return requireNonNull(declarations.get(id));
  }

  /** Reports each use of a name that was never declared, unless a syntax error may have hid it. */
  void reportUndeclared(ErrorRecovery recovery, List<SymbolTable> allKinds) {
    List<String> declared = declaredNames();
    for (var uses = earlyUses.build().iterator(); uses.hasNext(); ) {
      Interrupts.check();
      int id = uses.nextInt();
      Position position = new Position(uses.nextInt(), uses.nextInt());
      if (declarations.get(id) == null && !recovery.mayHaveSkipped(name(id))) {
        String remedy = remedy(name(id), declared, allKinds);
        reporter.error(
            ScriptCode.UNDECLARED_NAME,
            position,
            "undeclared " + kind + " " + quote(name(id)) + remedy);
      }
    }
  }

  private String remedy(String name, List<String> declared, List<SymbolTable> allKinds) {
    for (SymbolTable other : allKinds) {
      if (other.find(name) >= 0) {
        return "; only the " + other.kind + " of that name is declared";
      }
    }
    return reporter.didYouMean(name, declared);
  }

  /** Returns the index of a name, without counting this as a use. */
  Integer idOf(Token token) {
    String name = textOf(token);
    Integer id = ids.get(name);
    if (id == null) {
      if (names.size() == MAX_NAMES) {
        throw reporter.stop(
            CommonCode.TOO_LARGE,
            ErrorReporter.positionOf(token),
            "the script is over the limit of a million " + kind + " names");
      }
      id = names.size();
      ids.put(name, id);
      names.add(name);
      declarations.add(null);
    }
    return id;
  }
}
