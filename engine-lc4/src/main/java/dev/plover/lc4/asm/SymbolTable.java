package dev.plover.lc4.asm;

import dev.plover.api.Source;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.asm.AsmToken.TokenType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one name space that address labels and constants share. */
final class SymbolTable {
  static final int MAX_LABEL_LENGTH = 64;

  /** Four for every word of memory. */
  static final int MAX_SYMBOLS = 1 << 18;

  record AsmSymbol(AsmToken definition, int value, boolean constant) {}

  private final List<Source> sources;
  private final AsmReporter reporter;
  private final Map<String, AsmSymbol> symbols = new LinkedHashMap<>();
  private final Set<String> used = new HashSet<>();
  private final Set<String> suppressed = new HashSet<>();
  private @Nullable Map<String, Integer> allConstants;

  SymbolTable(List<Source> sources, AsmReporter reporter) {
    this.sources = sources;
    this.reporter = reporter;
  }

  void defineLabel(AsmToken name, int address) {
    if (name.text().length() > MAX_LABEL_LENGTH) {
      reporter.error(
          AsmCode.LABEL_TOO_LONG,
          name,
          "a label may have at most "
              + MAX_LABEL_LENGTH
              + " characters, but this has "
              + name.text().length());
    }
    define(new AsmSymbol(name, address, false));
  }

  void defineConstant(AsmToken name, int value) {
    define(new AsmSymbol(name, value, true));
  }

  private void define(AsmSymbol symbol) {
    AsmToken name = symbol.definition();
    if (symbols.size() == MAX_SYMBOLS) {
      throw reporter.fatal(
          CommonCode.TOO_LARGE, name, "the program is over the limit of " + MAX_SYMBOLS + " names");
    }
    AsmSymbol earlier = symbols.putIfAbsent(name.text(), symbol);
    if (earlier != null) {
      String remedy = Mnemonics.remedyFor(name.text());
      reporter.error(
          AsmCode.DUPLICATE_LABEL,
          name,
          name.quoted()
              + " is already defined at "
              + earlier.definition().placeFrom(name)
              + (remedy.isEmpty()
                  ? " (letter case is ignored)"
                  : ", and is no instruction" + remedy));
    }
  }

  /** Keeps quiet about uses of a name whose definition may have been on a refused line. */
  void suppressUndefined(AsmToken name) {
    if (name.kind() == TokenType.LABEL && suppressed.size() < MAX_SYMBOLS) {
      suppressed.add(name.text());
    }
  }

  /** Returns a name's symbol once all input has been read, or reports that it has none. */
  @Nullable AsmSymbol resolve(AsmToken name) {
    used.add(name.text());
    AsmSymbol symbol = symbols.get(name.text());
    if (symbol == null && !suppressed.contains(name.text())) {
      String advice =
          reporter.isBelowLimit() ? Spelling.didYouMean(name.text(), symbols.keySet()) : "";
      reporter.error(AsmCode.UNDEFINED_LABEL, name, name.quoted() + " is not defined" + advice);
    }
    return symbol;
  }

  /** Returns whether {@link #resolve} was asked for this name, or it turned out a constant. */
  boolean isUsed(AsmToken name) {
    AsmSymbol symbol = symbols.get(name.text());
    return symbol == null || symbol.constant() || used.contains(name.text());
  }

  /** Returns a constant's value, even if it is defined further on: LC's size depends on it. */
  OptionalInt constant(AsmToken name) {
    AsmSymbol known = symbols.get(name.text());
    if (known != null) {
      return known.constant() ? OptionalInt.of(known.value()) : OptionalInt.empty();
    }
    if (allConstants == null) {
      allConstants = scanForConstants();
    }
    Integer value = allConstants.get(name.text());
    return value == null ? OptionalInt.empty() : OptionalInt.of(value);
  }

  private Map<String, Integer> scanForConstants() {
    Map<String, Integer> constants = new HashMap<>();
    String label = null;
    for (Source source : sources) {
      AsmLexer lexer = new AsmLexer(source);
      for (List<AsmToken> line = lexer.nextLine(); !line.isEmpty(); line = lexer.nextLine()) {
        int next = 0;
        if (line.get(0).kind() == TokenType.LABEL) {
          label = line.get(next++).text();
        }
        if (next < line.size() && line.get(next).isOperation()) {
          Directive directive = Directive.named(line.get(next).text());
          boolean definition = label != null && directive != null && directive.definesConstant();
          if (definition && next + 1 < line.size() && constants.size() < MAX_SYMBOLS) {
            constants.putIfAbsent(label, line.get(next + 1).value());
          }
          label = null;
        }
      }
    }
    return constants;
  }

  /** Returns the address labels in the order in which PennSim writes them. */
  Map<String, Integer> labels() {
    List<AsmSymbol> labels = new ArrayList<>();
    for (AsmSymbol symbol : symbols.values()) {
      if (!symbol.constant()) {
        labels.add(symbol);
      }
    }
    int[] hashes = new int[labels.size()];
    for (int i = 0; i < hashes.length; i++) {
      hashes[i] = labels.get(i).definition().text().hashCode();
    }
    Map<String, Integer> ordered = new LinkedHashMap<>();
    for (int index : HashtableOrder.of(hashes)) {
      Interrupts.check();
      AsmSymbol label = labels.get(index);
      ordered.put(label.definition().text(), label.value() & 0xFFFF);
    }
    return ordered;
  }
}
