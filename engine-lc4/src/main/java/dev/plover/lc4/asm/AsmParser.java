package dev.plover.lc4.asm;

import dev.plover.api.Source;
import dev.plover.lc4.asm.AsmToken.TokenType;
import java.util.List;
import java.util.StringJoiner;

/**
 * Parses assembly a line at a time, in one pass. A line that does not parse is reported and
 * skipped, so one mistake hides no other.
 */
public final class AsmParser {
  /** Takes what the parser finds, in source order. */
  public interface StatementListener {
    /** A label's definition; {@code alone} if nothing follows it on its line. */
    void label(AsmToken name, boolean alone);

    void directive(Directive directive, AsmStatement statement);

    void instruction(AsmStatement statement);

    /** A line that was refused, with the token that may have been meant as its label. */
    void syntaxError(AsmToken first);
  }

  private final AsmReporter reporter;
  private final StatementListener listener;

  AsmParser(AsmReporter reporter, StatementListener listener) {
    this.reporter = reporter;
    this.listener = listener;
  }

  /** Shows a source's statements to a listener, and leaves its mistakes for the assembler. */
  public static void scan(Source source, StatementListener listener) {
    new AsmParser(new AsmReporter(), listener).parse(source);
  }

  void parse(Source source) {
    AsmLexer lexer = new AsmLexer(source);
    for (List<AsmToken> line = lexer.nextLine(); !line.isEmpty(); line = lexer.nextLine()) {
      if (!line(line)) {
        listener.syntaxError(line.get(0));
      }
    }
  }

  // line = label [":"] | [label [":"]] statement
  private boolean line(List<AsmToken> tokens) {
    AsmToken first = tokens.get(0);
    if (tokens.size() == 1 && (first.kind() == TokenType.LABEL || first.colon())) {
      if (first.kind() != TokenType.LABEL) {
        reporter.warning(
            AsmCode.UNUSABLE_LABEL,
            first,
            "nothing can refer to this label, since " + readsAs(first));
      }
      listener.label(first, true);
      return true;
    }
    if (tokens.size() == 1 && first.kind() == TokenType.STRING) {
      reporter.warning(
          AsmCode.STRAY_STRING, first, "a string by itself is ignored; put .STRINGZ before it");
      return true;
    }
    if (first.isOperation() && !first.colon()) {
      return statement(first, tokens.subList(1, tokens.size()));
    }
    if (tokens.size() == 1 || !tokens.get(1).isOperation()) {
      explainMissingOperation(tokens);
      return false;
    }
    return label(first) && statement(tokens.get(1), tokens.subList(2, tokens.size()));
  }

  // label = name
  // PennSim also takes an instruction without operands here, and assembles it.
  private boolean label(AsmToken first) {
    if (first.kind() == TokenType.LABEL) {
      listener.label(first, false);
      return true;
    }
    if (first.kind() == TokenType.MNEMONIC
        && Mnemonics.formsOf(first.text()).get(0).matches(List.of())) {
      reporter.warning(
          AsmCode.INSTRUCTION_AS_LABEL,
          first,
          "this is not a label: it is assembled as the instruction " + first.text());
      listener.instruction(
          new AsmStatement(first, Mnemonics.formsOf(first.text()).get(0), List.of()));
      return true;
    }
    if (!reportIfInvalid(first)) {
      reporter.error(
          AsmCode.INVALID_LABEL, first, "this cannot be a label, since " + readsAs(first));
    }
    return false;
  }

  // statement = (mnemonic | directive) {operand}
  private boolean statement(AsmToken operation, List<AsmToken> operands) {
    if (reportIfMisplaced(operation)) {
      return false;
    }
    for (AsmToken operand : operands) {
      if (reportIfMisplaced(operand)) {
        return false;
      }
    }
    Directive directive = Directive.named(operation.text());
    List<StatementForm> forms =
        directive == null ? Mnemonics.formsOf(operation.text()) : List.of(directive.form());
    for (StatementForm form : forms) {
      if (form.matches(operands)) {
        AsmStatement statement = new AsmStatement(operation, form, operands);
        if (directive == null) {
          listener.instruction(statement);
        } else {
          listener.directive(directive, statement);
        }
        return true;
      }
    }
    explainOperands(operation, forms, operands);
    return false;
  }

  private void explainMissingOperation(List<AsmToken> tokens) {
    AsmToken first = tokens.get(0);
    if (reportIfInvalid(first)) {
      return;
    }
    if (first.kind() != TokenType.LABEL) {
      reporter.error(
          AsmCode.EXPECTED_INSTRUCTION,
          first,
          "expected a label or an instruction, but " + readsAs(first));
      return;
    }
    AsmToken second = tokens.get(1);
    boolean firstLooksLikeLabel =
        first.colon() || (first.column() == 1 && Mnemonics.remedyFor(first.text()).isEmpty());
    if (second.kind() == TokenType.INVALID) {
      reportIfInvalid(second);
    } else if (second.kind() != TokenType.LABEL && first.colon()) {
      reporter.error(
          AsmCode.EXPECTED_INSTRUCTION,
          second,
          "expected an instruction or a directive, but " + readsAs(second));
    } else if (second.kind() != TokenType.LABEL) {
      reportUnknownInstruction(first);
    } else if (second.colon() || (tokens.size() > 2 && tokens.get(2).isOperation())) {
      reporter.error(
          AsmCode.TWO_LABELS,
          second,
          "a line may define only one label; put the other on a line above");
    } else {
      reportUnknownInstruction(firstLooksLikeLabel || tokens.size() > 2 ? second : first);
    }
  }

  private void reportUnknownInstruction(AsmToken word) {
    String advice = reporter.isBelowLimit() ? Mnemonics.advice(word.text()) : "";
    if (Directive.named("." + word.text()) != null) {
      advice = "; did you mean '." + word.text() + "'?";
    }
    reporter.error(
        AsmCode.UNKNOWN_INSTRUCTION, word, "there is no instruction " + word.quoted() + advice);
  }

  private void explainOperands(
      AsmToken operation, List<StatementForm> forms, List<AsmToken> operands) {
    int matched = 0;
    for (StatementForm form : forms) {
      matched = Math.max(matched, form.countMatches(operands));
    }
    // Every form of one mnemonic takes the same number of operands.
    String name = forms.get(0).name();
    int wanted = forms.get(0).operands().size();
    if (matched == wanted) {
      String count = wanted == 1 ? "1 operand" : (wanted == 0 ? "no" : wanted) + " operands";
      reporter.error(
          AsmCode.EXTRA_OPERAND,
          operands.get(wanted),
          name + " takes " + count + "; remove this one");
      return;
    }
    StringJoiner kinds = new StringJoiner(" or ");
    for (StatementForm form : forms) {
      String kind = form.operands().get(matched).description();
      if (!kinds.toString().equals(kind)) {
        kinds.add(kind);
      }
    }
    String need = name + " needs " + kinds + (wanted == 1 ? "" : " as operand " + (matched + 1));
    if (matched == operands.size()) {
      reporter.error(
          AsmCode.MISSING_OPERAND, matched == 0 ? operation : operands.get(matched - 1), need);
      return;
    }
    AsmToken wrong = operands.get(matched);
    boolean constantMeant = wrong.kind() == TokenType.LABEL && need.contains("a number");
    reporter.error(
        AsmCode.WRONG_OPERAND,
        wrong,
        need + ", not " + wrong.describe() + (constantMeant ? "; only LC can use a .CONST" : ""));
  }

  private boolean reportIfMisplaced(AsmToken token) {
    if (token.colon()) {
      reporter.error(
          AsmCode.MISPLACED_COLON,
          token,
          "a colon belongs only after the label that starts a line");
    }
    return token.colon() || reportIfInvalid(token);
  }

  private boolean reportIfInvalid(AsmToken token) {
    AsmCode problem = token.problem();
    if (problem != null) {
      reporter.error(problem, token, token.text());
    }
    return problem != null;
  }

  private static String readsAs(AsmToken token) {
    boolean whole = token.kind() != TokenType.SUM && token.kind() != TokenType.STRING;
    return (whole ? token.quoted() : "this") + " reads as " + token.describe();
  }
}
