package dev.plover.lc4.c.parse;

import dev.plover.api.Source;
import dev.plover.lc4.c.preprocess.Preprocessor;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.isa.MemoryMap;

/** What the parsers of one file share. The grammar is recursive, so they also meet here. */
final class Context {
  /** Many times what memory can hold; more is refused before its tree can fill the heap. */
  private static final int MAX_CODE_TOKENS = 1_000_000;

  private static final int MAX_INITIALS = 1_000_000;

  final Tokens tokens;
  final Reporter reporter;
  final Scopes scopes;
  final Conversions conversions;
  final Operators operators;
  final Accesses accesses;
  final Nesting nesting;
  final boolean lccMode;
  private final ExpressionParser expressions;
  private final SpecifierParser specifiers;
  private final DeclaratorParser declarators;
  private final Source source;
  private boolean warnedOfLong;
  private int codeTokens;
  private int functionStart;
  private int initials;

  Context(Source source, Preprocessor preprocessor, Reporter reporter, boolean lccMode) {
    this.source = source;
    this.tokens = new Tokens(preprocessor, reporter);
    this.reporter = reporter;
    this.lccMode = lccMode;
    this.scopes = new Scopes(reporter);
    this.conversions = new Conversions(reporter, lccMode);
    this.operators = new Operators(conversions, reporter, lccMode);
    this.accesses = new Accesses(conversions, operators, reporter);
    this.nesting = new Nesting("expressions and declarations", reporter);
    this.expressions = new ExpressionParser(this);
    this.specifiers = new SpecifierParser(this);
    this.declarators = new DeclaratorParser(this);
  }

  ExpressionParser expressions() {
    return expressions;
  }

  SpecifierParser specifiers() {
    return specifiers;
  }

  DeclaratorParser declarators() {
    return declarators;
  }

  boolean isInMainFile(Token token) {
    return token.position().source().name().equals(source.name());
  }

  void beginFunction(String name) {
    functionStart = tokens.consumed();
    expressions.beginFunction(name);
  }

  void endFunction() {
    checkCodeLength(tokens.position());
    codeTokens += tokens.consumed() - functionStart;
  }

  void checkCodeLength(Position at) {
    if (codeTokens + tokens.consumed() - functionStart > MAX_CODE_TOKENS) {
      throw reporter.fatal(
          at,
          "the program is too big for memory: its functions are over the limit of 1 million tokens, and code has "
              + MemoryMap.CODE_SIZE
              + " words");
    }
  }

  void countInitials(int words, Position at) {
    initials += words;
    if (initials > MAX_INITIALS) {
      throw reporter.fatal(
          at,
          "the program is too big for memory: its initialisers are over the limit of 1 million words");
    }
  }

  void warnOfLong(Position at) {
    if (!warnedOfLong) {
      reporter.warning(at, "'long' is one 16-bit word on LC4, the same as 'int'");
    }
    warnedOfLong = true;
  }
}
