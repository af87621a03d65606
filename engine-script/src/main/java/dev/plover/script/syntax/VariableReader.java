package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.script.grammar.GameScriptParser.DeclarationContext;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Game;
import dev.plover.script.model.Position;
import dev.plover.script.model.Reference;
import dev.plover.script.model.Relation;
import dev.plover.script.model.ScriptCode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads the declarations of flags and numbers, and checks their uses against them. */
final class VariableReader {
  private final Scope scope;
  private final Map<Integer, Condition> definitions = new TreeMap<>();
  private final Map<Integer, Game.Counter> numbers = new TreeMap<>();

  VariableReader(Scope scope) {
    this.scope = scope;
  }

  // 'flag' word ('when' condition)? ';'
  void readFlag(Integer id, DeclarationContext declaration) {
    if (declaration.condition() != null) {
      definitions.put(id, scope.expressions.condition(declaration.condition()));
    }
  }

  // 'number' word ':' INTEGER '..' INTEGER ('=' INTEGER)? ';'
  void readNumber(Integer id, DeclarationContext declaration) {
    List<Integer> values = declaration.INTEGER().stream().map(scope.expressions::integer).toList();
    int min = values.get(0);
    int max = values.get(1);
    int initial = values.size() > 2 ? values.get(2) : Math.max(min, Math.min(max, 0));
    if (min > max) {
      scope.reporter.error(
          ScriptCode.NUMBER_OUT_OF_RANGE,
          declaration.INTEGER(0).getSymbol(),
          "the lower bound comes first: write " + max + ".." + min);
    } else if (initial < min || initial > max) {
      scope.reporter.error(
          ScriptCode.NUMBER_OUT_OF_RANGE,
          declaration.INTEGER(2).getSymbol(),
          "the first value, " + initial + ", lies outside " + min + ".." + max);
    }
    Position position = ErrorReporter.positionOf(declaration.word().getStart());
    numbers.put(id, new Game.Counter(scope.numbers.name(id), min, max, initial, position));
  }

  /** Reports what is wrong with the uses, now that all declarations are known. */
  void check() {
    definitions.forEach(this::checkDefinition);
    scope.expressions.comparisons().forEach(this::checkComparison);
  }

  private void checkDefinition(int flag, Condition definition) {
    String name = "flag " + quote(scope.flags.name(flag));
    Position change = scope.blocks.firstChangeOf(flag);
    if (change != null) {
      scope.reporter.error(
          ScriptCode.DEFINED_FLAG_MISUSED,
          change,
          name + " follows its 'when' condition, and cannot be set or cleared");
    }
    // Definitions that used each other could go in a circle, or double in size at each step.
    definition.references().stream()
        .filter(used -> used.subject() == Reference.Subject.FLAG_SET)
        .filter(used -> definitions.containsKey(used.id()))
        .findFirst()
        .ifPresent(
            used ->
                scope.reporter.error(
                    ScriptCode.DEFINED_FLAG_MISUSED,
                    scope.flags.positionOf(flag),
                    name
                        + " cannot be defined by flag "
                        + quote(scope.flags.name(used.id()))
                        + ", which has a 'when' too; write that condition out"));
  }

  private void checkComparison(ExpressionReader.Comparison comparison) {
    Game.Counter number = numbers.get(comparison.compare().number());
    if (number == null) {
      return;
    }
    Relation relation = comparison.compare().relation();
    int value = comparison.compare().operand().value();
    boolean atMin = relation.holds(number.min(), value);
    if (atMin == relation.holds(number.max(), value)
        && atMin == relation.holds(number.clamp(value), value)) {
      scope.reporter.warning(
          ScriptCode.CONSTANT_COMPARISON,
          comparison.position(),
          quote(number.name() + " " + relation.symbol() + " " + value)
              + (atMin ? " is always true" : " is never true")
              + ": the number stays within "
              + number.min()
              + ".."
              + number.max());
    }
  }

  /** Returns the flags by index. The source must have had no errors. */
  List<Game.Flag> flags() {
    return IntStream.range(0, scope.flags.size())
        .mapToObj(
            id ->
                new Game.Flag(
                    scope.flags.name(id), definitions.get(id), scope.flags.positionOf(id)))
        .toList();
  }

  /** Returns the numbers by index. The source must have had no errors. */
  List<Game.Counter> numbers() {
    return List.copyOf(numbers.values());
  }
}
