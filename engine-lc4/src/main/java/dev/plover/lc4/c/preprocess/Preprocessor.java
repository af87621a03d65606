package dev.plover.lc4.c.preprocess;

import dev.plover.api.Source;
import dev.plover.api.lc4.IncludeResolver;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/** Hands out a file's tokens one at a time, with directives obeyed and macros expanded. */
public final class Preprocessor {
  private final Reporter reporter;
  private final IncludeStack files;
  private final MacroTable macros;
  private final MacroExpander expander;
  private boolean atLineStart = true;
  private int tokenCount;

  /** An included file is looked for among the host's, and then among the library's. */
  public Preprocessor(
      Source source, IncludeResolver host, IncludeResolver library, Reporter reporter) {
    this.reporter = reporter;
    this.files = new IncludeStack(source, host, library, reporter);
    this.macros = new MacroTable(reporter);
    this.expander = new MacroExpander(this::nextInText, macros, files, reporter);
  }

  /** Defines a macro as {@code #define name value} would. */
  public void define(String name, String value) {
    Lexer lexer = new Lexer(Source.of("<predefined>", name + " " + value), reporter);
    try {
      List<Token> line = restOfLine(lexer);
      define(lexer.next(), line);
    } catch (ParseException e) {
      reporter.throwIfErrors();
    }
  }

  /** Returns the macros that now stand for one number which fits a word, with their values. */
  public SortedMap<String, Integer> numericMacros() {
    return macros.numeric();
  }

  /** Returns the end of a message if a bundled header stood in for the course's, or "". */
  public String adviceOnStandIn() {
    return files.adviceOnStandIn();
  }

  /** Returns the next token; at the end, an end token forever. */
  public Token next() {
    Interrupts.check();
    Token token = expander.next();
    if (++tokenCount > MacroTable.MAX_TOKENS) {
      throw macros.tooManyTokens(token.position());
    }
    return token;
  }

  private Token nextInText() {
    while (true) {
      Token token = files.current().lexer.next();
      boolean first = atLineStart;
      atLineStart = token.endsLine();
      if (token.isEnd() && !files.leave()) {
        return token;
      }
      if (first && token.is("#")) {
        directive();
        atLineStart = true;
      } else if (!token.endsLine() && !files.current().conditionals.isSkipping()) {
        return first ? token.movedTo(token.position(), true) : token;
      }
    }
  }

  // directive = "#" (conditional | control-line)? newline
  private void directive() {
    Lexer lexer = files.current().lexer;
    Token name = lexer.next();
    if (name.endsLine()) {
      return;
    }
    Token angled = name.is("include") ? lexer.angledName() : null;
    List<Token> line = restOfLine(lexer);
    if (angled != null) {
      line.add(0, angled);
    }
    try {
      checkNothingFollows(name, line);
      if (!conditional(name, line) && !files.current().conditionals.isSkipping()) {
        controlLine(name, line);
      }
    } catch (ParseException e) {
      // The error is reported and the line is consumed, so the next line is a fresh start.
    }
  }

  /** Warns of tokens after the end of a directive, as in {@code #else if}. */
  private void checkNothingFollows(Token name, List<Token> line) {
    int length =
        switch (name.text()) {
          case "else", "endif" -> 0;
          case "ifdef", "ifndef", "undef" -> 1;
          case "include" ->
              !line.isEmpty() && line.get(0).kind() == Token.Kind.STRING ? 1 : line.size();
          default -> line.size();
        };
    ConditionalStack groups = files.current().conditionals;
    if (line.size() > length && !(length == 0 ? groups.isInSkippedGroup() : groups.isSkipping())) {
      Token extra = line.get(length);
      reporter.warning(
          CWarning.ENDIF_LABELS,
          extra.position(),
          "the rest of the line is ignored by #"
              + name.text()
              + (name.is("else") && extra.text().startsWith("if") ? "; did you mean #elif?" : ""));
    }
  }

  // conditional = ("if" | "elif") condition | ("ifdef" | "ifndef") name | "else" | "endif"
  /** Obeys a conditional directive, or returns false for any other. */
  private boolean conditional(Token name, List<Token> line) {
    ConditionalStack groups = files.current().conditionals;
    boolean chosen = false;
    switch (name.text()) {
      case "if" -> chosen = groups.open(name) && holds(name, line);
      case "ifdef" -> chosen = groups.open(name) && macros.isDefined(macroName(name, line));
      case "ifndef" -> chosen = groups.open(name) && !macros.isDefined(macroName(name, line));
      case "elif" -> chosen = groups.nextBranch(name) && holds(name, line);
      case "else" -> chosen = groups.nextBranch(name);
      case "endif" -> groups.close(name);
      default -> {
        return false;
      }
    }
    if (chosen) {
      groups.chooseBranch();
    }
    return true;
  }

  // control-line = "define" macro | "undef" name | "include" file | "line" number string?
  //              | ("error" | "warning" | "ident" | "pragma" | number) token*
  private void controlLine(Token name, List<Token> line) {
    Position at = name.position();
    switch (name.text()) {
      case "define" -> define(name, line);
      case "undef" -> macros.undefine(macroName(name, line));
      case "include" ->
          include(expander.expandAll(line, at), line.isEmpty() ? at : line.get(0).position());
      case "line" -> renumber(expander.expandAll(line, at), at);
      case "error" -> reporter.error(CError.ERROR_DIRECTIVE, at, "#error " + spelling(line));
      case "warning" -> reporter.warning(CWarning.CPP, at, "#warning " + spelling(line));
      case "ident" -> {}
      case "pragma" -> pragma(line.isEmpty() ? name : line.get(0));
      default -> {
        // Preprocessed text marks its lines with a bare number.
        if (name.kind() == Token.Kind.NUMBER) {
          line.add(0, name);
          renumber(line, at);
        } else {
          List<String> known =
              List.of(
                  "define", "undef", "include", "ifdef", "ifndef", "endif", "elif", "else",
                  "pragma");
          reporter.error(
              CError.UNKNOWN_DIRECTIVE,
              at,
              name.describe() + " is not a directive" + Spelling.didYouMean(name.text(), known));
        }
      }
    }
  }

  private void pragma(Token word) {
    if (word.is("once")) {
      files.neverIncludeAgain();
    } else if (word.is("push_macro") || word.is("pop_macro")) {
      // Other pragmas only advise a compiler, but these would change what the program means.
      reporter.warning(
          CWarning.UNKNOWN_PRAGMAS, word.position(), "#pragma " + word.text() + " is ignored");
    }
  }

  private void define(Token directive, List<Token> line) {
    if (macroName(directive, line).equals("defined")) {
      throw reporter.abandon(
          CError.INVALID_MACRO_NAME, line.get(0).position(), "'defined' cannot be a macro's name");
    }
    macros.define(Macro.parse(line, reporter), line.get(0).position());
  }

  private void include(List<Token> line, Position at) {
    String text = line.isEmpty() ? "" : line.get(0).is("<") ? spelling(line) : line.get(0).text();
    boolean angled = text.startsWith("<");
    if (text.length() < 3
        || !(angled ? text.endsWith(">") : text.startsWith("\"") && text.endsWith("\""))) {
      throw reporter.abandon(
          CError.MALFORMED_DIRECTIVE,
          at,
          "#include takes a file's name, as \"name.h\" or <name.h>");
    }
    files.include(text.substring(1, text.length() - 1), angled, at);
  }

  private void renumber(List<Token> line, Position at) {
    if (line.isEmpty() || line.get(0).kind() != Token.Kind.NUMBER) {
      throw reporter.abandon(
          CError.MALFORMED_DIRECTIVE,
          at,
          "#line takes a line number, and then perhaps a file's name");
    }
    Literals.IntegerConstant number = Literals.number(line.get(0), reporter);
    boolean named = line.size() > 1 && line.get(1).kind() == Token.Kind.STRING;
    files
        .current()
        .lexer
        .renumber(
            named ? Literals.string(line.get(1), reporter) : at.presumedName(),
            (int) number.value());
  }

  private boolean holds(Token directive, List<Token> line) {
    return new ConditionEvaluator(expander.over(line, directive.position()), macros, reporter)
        .evaluate();
  }

  private String macroName(Token directive, List<Token> line) {
    if (line.isEmpty() || !line.get(0).isName()) {
      Token culprit = line.isEmpty() ? directive : line.get(0);
      throw reporter.abandon(
          CError.INVALID_MACRO_NAME, culprit.position(), "expected a macro's name");
    }
    return line.get(0).text();
  }

  private List<Token> restOfLine(Lexer lexer) {
    List<Token> line = new ArrayList<>();
    for (Token token = lexer.next(); !token.endsLine(); token = lexer.next()) {
      line.add(token);
      macros.checkBuffered(line.size(), token.position());
    }
    return line;
  }

  private String spelling(List<Token> line) {
    StringBuilder text = new StringBuilder();
    for (Token token : line) {
      macros.countWork(token.text().length(), token.position());
      text.append(token.spaceBefore() && !text.isEmpty() ? " " : "").append(token.text());
    }
    return text.toString();
  }
}
