package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;

import com.google.common.primitives.Ints;
import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.ConditionContext;
import dev.plover.script.grammar.GameScriptParser.ConjunctionContext;
import dev.plover.script.grammar.GameScriptParser.GuardedContext;
import dev.plover.script.grammar.GameScriptParser.PlaceContext;
import dev.plover.script.grammar.GameScriptParser.TermContext;
import dev.plover.script.grammar.GameScriptParser.TextContext;
import dev.plover.script.grammar.GameScriptParser.ValueContext;
import dev.plover.script.grammar.GameScriptParser.WordContext;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Guard;
import dev.plover.script.model.Operand;
import dev.plover.script.model.Position;
import dev.plover.script.model.Reference;
import dev.plover.script.model.Relation;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of conditions, values and texts into the model's, and notes their uses. */
final class ExpressionReader {
  static final int MAX_INTEGER = 1_000_000;

  /** A comparison with a constant, to be held against the number's bounds once they are known. */
  record Comparison(Condition.Compare compare, Position position) {}

  private final Scope scope;
  private final List<Text> texts = new ArrayList<>();
  private final Set<Reference> read = new HashSet<>();
  private final List<Comparison> comparisons = new ArrayList<>();

  ExpressionReader(Scope scope) {
    this.scope = scope;
  }

  List<Text> texts() {
    return List.copyOf(texts);
  }

  Set<Reference> read() {
    return Collections.unmodifiableSet(read);
  }

  List<Comparison> comparisons() {
    return comparisons;
  }

  // text : (STRING | word) ('+' (STRING | word))*
  Text text(TextContext text, String context) {
    List<String> literals = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    StringBuilder literal = new StringBuilder();
    for (ParseTree part : text.children) {
      if (part instanceof WordContext word) {
        literals.add(literal.toString());
        literal.setLength(0);
        numbers.add(readNumber(word));
      } else if (part instanceof TerminalNode token
          && token.getSymbol().getType() == GameScriptLexer.STRING) {
        literal.append(StringLiterals.read(token));
      }
    }
    literals.add(literal.toString());
    return keep(context, literals, numbers, text.getStart());
  }

  @Nullable Text optionalText(@Nullable TextContext text, String context) {
    return text == null ? null : text(text, context);
  }

  Text plainText(TerminalNode quoted, String context) {
    return keep(context, List.of(StringLiterals.read(quoted)), List.of(), quoted.getSymbol());
  }

  private Text keep(String context, List<String> literals, List<Integer> numbers, Token start) {
    Position position = ErrorReporter.positionOf(start);
    Text text = new Text(context, List.copyOf(literals), List.copyOf(numbers), position);
    texts.add(text);
    return text;
  }

  // guarded : name ('(' names ')')? ('if' condition ('else' text)?)? ('when' condition)?
  Guard guard(GuardedContext guarded, String context) {
    if (guarded.getChildCount() == 1) {
      return Guard.NONE;
    }
    return new Guard(
        scope.items.useAll(guarded.names()),
        conditionOrAlways(guarded.test),
        optionalText(guarded.text(), context),
        conditionOrAlways(guarded.offered));
  }

  Condition conditionOrAlways(@Nullable ConditionContext condition) {
    return condition == null ? Condition.always() : condition(condition);
  }

  // condition   : conjunction ('or' conjunction)*
  // conjunction : term ('and' term)*
  Condition condition(ConditionContext condition) {
    List<Condition> any = new ArrayList<>();
    for (ConjunctionContext conjunction : condition.conjunction()) {
      List<Condition> all = new ArrayList<>();
      for (TermContext term : conjunction.term()) {
        Condition operand = term.condition() == null ? atom(term) : condition(term.condition());
        all.add(term.NOT().size() % 2 == 0 ? operand : new Condition.Not(operand));
      }
      any.add(all.size() == 1 ? all.get(0) : new Condition.All(List.copyOf(all)));
    }
    return any.size() == 1 ? any.get(0) : new Condition.Any(List.copyOf(any));
  }

  // 'has' name | 'in' name | word ('is' (place | 'nowhere') | relation value)?
  private Condition atom(TermContext term) {
    Condition atom;
    if (term.HAS() != null) {
      atom = new Condition.Holds(scope.items.use(term.name().getStart()));
    } else if (term.IN() != null) {
      atom = new Condition.InRoom(scope.rooms.use(term.name().getStart()));
    } else if (term.IS() != null) {
      int item = scope.items.use(term.word().getStart());
      atom =
          new Condition.Lies(item, term.place() == null ? Condition.NOWHERE : place(term.place()));
    } else if (term.relation != null) {
      atom = comparison(term);
    } else {
      atom = new Condition.FlagSet(scope.flags.use(term.word().getStart()));
    }
    read.addAll(atom.references());
    return atom;
  }

  private Condition comparison(TermContext term) {
    Condition.Compare compare =
        new Condition.Compare(
            readNumber(term.word()), Relation.of(term.relation.getText()), value(term.value()));
    if (!compare.operand().isNumber()) {
      comparisons.add(new Comparison(compare, ErrorReporter.positionOf(term.word().getStart())));
    }
    return compare;
  }

  // place : 'in' name | 'here'
  int place(PlaceContext place) {
    return place.name() == null ? Condition.HERE : scope.rooms.use(place.name().getStart());
  }

  // value : INTEGER | word
  Operand value(ValueContext value) {
    return value.word() == null
        ? new Operand(integer(value.INTEGER()), /* isNumber= */ false)
        : new Operand(readNumber(value.word()), /* isNumber= */ true);
  }

  int integer(TerminalNode digits) {
    Integer value = Ints.tryParse(digits.getText());
    if (value != null && value >= -MAX_INTEGER && value <= MAX_INTEGER) {
      return value;
    }
    scope.reporter.error(
        ScriptCode.NUMBER_OUT_OF_RANGE,
        digits.getSymbol(),
        quote(digits.getText()) + " is past the limit of a million either side of zero");
    return digits.getText().startsWith("-") ? -MAX_INTEGER : MAX_INTEGER;
  }

  private int readNumber(WordContext word) {
    int number = scope.numbers.use(word.getStart());
    read.add(Reference.number(number));
    return number;
  }
}
