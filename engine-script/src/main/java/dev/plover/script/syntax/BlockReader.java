package dev.plover.script.syntax;

import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.BlockContext;
import dev.plover.script.grammar.GameScriptParser.ConditionContext;
import dev.plover.script.grammar.GameScriptParser.StatementContext;
import dev.plover.script.model.Block;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Position;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of blocks into statements, and numbers the blocks. */
final class BlockReader {
  private final Scope scope;
  private final List<Block> blocks =
      new ArrayList<>(List.of(new Block(List.of(), 0, new Position(1, 1))));
  private final Set<String> cues = new LinkedHashSet<>();

  /** By flag, the first statement that sets or clears it. */
  private final Map<Integer, Position> flagChanges = new HashMap<>();

  private String context = "";
  private boolean mayRefuse;
  private boolean sawWin;

  BlockReader(Scope scope) {
    this.scope = scope;
  }

  /** Returns the index among {@link #blocks()} of a block that is part of an action. */
  int readAction(BlockContext block, String owner) {
    mayRefuse = true;
    return read(block, owner);
  }

  /** Returns the index of a block that runs each turn or visit, when it is too late to refuse. */
  int readEach(BlockContext block, String owner) {
    mayRefuse = false;
    return read(block, owner);
  }

  List<Block> blocks() {
    return List.copyOf(blocks);
  }

  List<String> cues() {
    return List.copyOf(cues);
  }

  @Nullable Position firstChangeOf(int flag) {
    return flagChanges.get(flag);
  }

  boolean sawWin() {
    return sawWin;
  }

  private int read(BlockContext block, String owner) {
    context = owner;
    List<Statement> statements = statements(block);
    if (statements.isEmpty()) {
      return Block.EMPTY;
    }
    int tokens = block.getStop().getTokenIndex() - block.getStart().getTokenIndex();
    Position position = ErrorReporter.positionOf(block.getParent().getStart());
    blocks.add(new Block(statements, Math.max(1, tokens / 3), position));
    return blocks.size() - 1;
  }

  // block : '{' statement* '}'
  private List<Statement> statements(BlockContext block) {
    List<Statement> result = new ArrayList<>();
    for (StatementContext statement : block.statements().statement()) {
      if (statement.exception == null) {
        result.add(statement(statement));
      }
    }
    return List.copyOf(result);
  }

  // statement : 'print' text ';' | 'if' ... | 'set' word ('to' value)? ';' | 'clear' word ';'
  //           | 'add' value 'to' word ';' | 'subtract' value 'from' word ';'
  //           | ('give' | 'consume' | 'move' | 'cue') name ';' | 'put' name place ';'
  //           | ('win' | 'lose' | 'refuse') text? ';'
  private Statement statement(StatementContext statement) {
    return switch (statement.kind.getType()) {
      case GameScriptLexer.PRINT ->
          new Statement.Print(scope.expressions.text(statement.text(), context));
      case GameScriptLexer.IF -> branches(statement.condition(), statement.block());
      case GameScriptLexer.SET ->
          statement.value() == null
              ? changeFlag(Statement.Verb.SET, statement.word().getStart())
              : arithmetic(Statement.Operator.ASSIGN, statement);
      case GameScriptLexer.CLEAR -> changeFlag(Statement.Verb.CLEAR, statement.word().getStart());
      case GameScriptLexer.ADD -> arithmetic(Statement.Operator.ADD, statement);
      case GameScriptLexer.SUBTRACT -> arithmetic(Statement.Operator.SUBTRACT, statement);
      case GameScriptLexer.GIVE -> change(Statement.Verb.GIVE, scope.items, statement);
      case GameScriptLexer.CONSUME -> change(Statement.Verb.CONSUME, scope.items, statement);
      case GameScriptLexer.MOVE -> change(Statement.Verb.MOVE, scope.rooms, statement);
      case GameScriptLexer.CUE -> cue(SymbolTable.textOf(statement.name().getStart()));
      case GameScriptLexer.PUT ->
          new Statement.Put(
              scope.items.use(statement.name().getStart()),
              scope.expressions.place(statement.place()));
      case GameScriptLexer.WIN -> stop(Statement.Ending.WIN, statement);
      case GameScriptLexer.LOSE -> stop(Statement.Ending.LOSE, statement);
      case GameScriptLexer.REFUSE -> stop(Statement.Ending.REFUSE, statement);
      default -> throw new AssertionError(statement.kind);
    };
  }

  // 'if' condition block ('else' 'if' condition block)* ('else' block)?
  private Statement branches(List<ConditionContext> conditions, List<BlockContext> bodies) {
    List<Statement.Branch> branches = new ArrayList<>();
    for (int i = 0; i < bodies.size(); i++) {
      Condition condition =
          scope.expressions.conditionOrAlways(i < conditions.size() ? conditions.get(i) : null);
      branches.add(new Statement.Branch(condition, statements(bodies.get(i))));
    }
    return new Statement.If(List.copyOf(branches));
  }

  private static Statement change(
      Statement.Verb verb, SymbolTable names, StatementContext statement) {
    return new Statement.Change(verb, names.use(statement.name().getStart()));
  }

  private Statement changeFlag(Statement.Verb verb, Token name) {
    Integer flag = scope.flags.use(name);
    flagChanges.putIfAbsent(flag, ErrorReporter.positionOf(name));
    return new Statement.Change(verb, flag);
  }

  private Statement arithmetic(Statement.Operator operator, StatementContext statement) {
    int number = scope.numbers.use(statement.word().getStart());
    return new Statement.Arithmetic(number, operator, scope.expressions.value(statement.value()));
  }

  private Statement cue(String name) {
    cues.add(name);
    return new Statement.Cue(name);
  }

  private Statement stop(Statement.Ending ending, StatementContext statement) {
    sawWin |= ending == Statement.Ending.WIN;
    if (ending == Statement.Ending.REFUSE && !mayRefuse) {
      scope.reporter.error(
          ScriptCode.MISPLACED_REFUSE,
          statement.kind,
          "an 'each' block runs after the step, too late to refuse it; use a 'before' block, or"
              + " 'if' on the exit");
    }
    return new Statement.Stop(ending, scope.expressions.optionalText(statement.text(), context));
  }
}
