package dev.plover.lc4.asm;

import dev.plover.api.Source;
import dev.plover.lc4.asm.Token.Kind;
import java.util.List;
import java.util.StringJoiner;

/**
 * Finds the label and the statement on each line, and explains the lines that have no such shape.
 */
public final class Parser {
  /** Takes what the parser finds, in source order. */
  public interface Listener {
    /** A label's definition; {@code alone} if nothing follows it on its line. */
    void label(Token name, boolean alone);

    void directive(Directive directive, Statement statement);

    void instruction(Statement statement);

    /** A line that was refused, with the token that may have been meant as its label. */
    void mistake(Token first);
  }

  private final Reporter reporter;
  private final Listener listener;

  Parser(Reporter reporter, Listener listener) {
    this.reporter = reporter;
    this.listener = listener;
  }

  /** Shows a source's statements to a listener, and leaves its mistakes for the assembler. */
  public static void scan(Source source, Listener listener) {
    new Parser(new Reporter(), listener).parse(source);
  }

  void parse(Source source) {
    Lexer lexer = new Lexer(source);
    for (List<Token> line = lexer.nextLine(); !line.isEmpty(); line = lexer.nextLine()) {
      if (!line(line)) {
        listener.mistake(line.get(0));
      }
    }
  }

  /** line: [label[:]] [operation operand...] */
  private boolean line(List<Token> tokens) {
    Token first = tokens.get(0);
    if (tokens.size() == 1 && (first.kind() == Kind.LABEL || first.colon())) {
      if (first.kind() != Kind.LABEL) {
        reporter.warning(first, "nothing can refer to this label, since " + readsAs(first));
      }
      listener.label(first, true);
      return true;
    }
    if (tokens.size() == 1 && first.kind() == Kind.STRING) {
      reporter.warning(first, "a string by itself is ignored; put .STRINGZ before it");
      return true;
    }
    if (first.isOperation() && !first.colon()) {
      return statement(first, tokens.subList(1, tokens.size()));
    }
    if (tokens.size() == 1 || !tokens.get(1).isOperation()) {
      explainMissingOperation(tokens);
      return false;
    }
    return prefix(first) && statement(tokens.get(1), tokens.subList(2, tokens.size()));
  }

  /** Handles what stands before a mnemonic or directive. */
  private boolean prefix(Token first) {
    if (first.kind() == Kind.LABEL) {
      listener.label(first, false);
      return true;
    }
    if (first.kind() == Kind.MNEMONIC
        && Mnemonics.formsOf(first.text()).get(0).matches(List.of())) {
      reporter.warning(
          first, "this is not a label: it is assembled as the instruction " + first.text());
      listener.instruction(new Statement(first, Mnemonics.formsOf(first.text()).get(0), List.of()));
      return true;
    }
    if (!reportIfInvalid(first)) {
      reporter.error(first, "this cannot be a label, since " + readsAs(first));
    }
    return false;
  }

  private boolean statement(Token operation, List<Token> operands) {
    if (reportIfMisplaced(operation)) {
      return false;
    }
    for (Token operand : operands) {
      if (reportIfMisplaced(operand)) {
        return false;
      }
    }
    Directive directive = Directive.named(operation.text());
    List<Form> forms =
        directive == null ? Mnemonics.formsOf(operation.text()) : List.of(directive.form());
    for (Form form : forms) {
      if (form.matches(operands)) {
        Statement statement = new Statement(operation, form, operands);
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

  private void explainMissingOperation(List<Token> tokens) {
    Token first = tokens.get(0);
    if (reportIfInvalid(first)) {
      return;
    }
    if (first.kind() != Kind.LABEL) {
      reporter.error(first, "expected a label or an instruction, but " + readsAs(first));
      return;
    }
    Token second = tokens.get(1);
    boolean firstLooksLikeLabel =
        first.colon() || (first.column() == 1 && Mnemonics.remedyFor(first.text()).isEmpty());
    if (second.kind() == Kind.INVALID) {
      reporter.error(second, second.text());
    } else if (second.kind() != Kind.LABEL && first.colon()) {
      reporter.error(second, "expected an instruction or a directive, but " + readsAs(second));
    } else if (second.kind() != Kind.LABEL) {
      reportUnknownInstruction(first);
    } else if (second.colon() || (tokens.size() > 2 && tokens.get(2).isOperation())) {
      reporter.error(second, "a line may define only one label; put the other on a line above");
    } else {
      reportUnknownInstruction(firstLooksLikeLabel || tokens.size() > 2 ? second : first);
    }
  }

  private void reportUnknownInstruction(Token word) {
    String advice = reporter.wantsAdvice() ? Mnemonics.advice(word.text()) : "";
    if (Directive.named("." + word.text()) != null) {
      advice = "; did you mean '." + word.text() + "'?";
    }
    reporter.error(word, "there is no instruction " + word.quoted() + advice);
  }

  private void explainOperands(Token operation, List<Form> forms, List<Token> operands) {
    int matched = 0;
    for (Form form : forms) {
      matched = Math.max(matched, form.countMatches(operands));
    }
    // Every form of one mnemonic takes the same number of operands.
    String name = forms.get(0).name();
    int wanted = forms.get(0).operands().size();
    if (matched == wanted) {
      String count = wanted == 1 ? "1 operand" : (wanted == 0 ? "no" : wanted) + " operands";
      reporter.error(operands.get(wanted), name + " takes " + count + "; remove this one");
      return;
    }
    StringJoiner kinds = new StringJoiner(" or ");
    for (Form form : forms) {
      String kind = form.operands().get(matched).description();
      if (!kinds.toString().equals(kind)) {
        kinds.add(kind);
      }
    }
    String need = name + " needs " + kinds + (wanted == 1 ? "" : " as operand " + (matched + 1));
    if (matched == operands.size()) {
      reporter.error(matched == 0 ? operation : operands.get(matched - 1), need);
      return;
    }
    Token wrong = operands.get(matched);
    boolean constantMeant = wrong.kind() == Kind.LABEL && need.contains("a number");
    reporter.error(
        wrong,
        need + ", not " + wrong.describe() + (constantMeant ? "; only LC can use a .CONST" : ""));
  }

  private boolean reportIfMisplaced(Token token) {
    if (token.colon()) {
      reporter.error(token, "a colon belongs only after the label that starts a line");
    }
    return token.colon() || reportIfInvalid(token);
  }

  private boolean reportIfInvalid(Token token) {
    if (token.kind() == Kind.INVALID) {
      reporter.error(token, token.text());
    }
    return token.kind() == Kind.INVALID;
  }

  private static String readsAs(Token token) {
    boolean whole = token.kind() != Kind.SUM && token.kind() != Kind.STRING;
    return (whole ? token.quoted() : "this") + " reads as " + token.describe();
  }
}
