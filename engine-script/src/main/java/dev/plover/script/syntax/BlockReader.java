package dev.plover.script.syntax;

import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.BlockContext;
import dev.plover.script.grammar.GameScriptParser.ConditionContext;
import dev.plover.script.grammar.GameScriptParser.ConjunctionContext;
import dev.plover.script.grammar.GameScriptParser.StatementContext;
import dev.plover.script.grammar.GameScriptParser.TermContext;
import dev.plover.script.model.Block;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Statement;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;

/** Turns the parse trees of blocks into statements, and numbers the blocks. */
final class BlockReader {
  private static final Block EMPTY = new Block(List.of(), 0);
  private static final Statement LOSE = new Statement.Lose();
  private static final Condition ALWAYS = new Condition.All(List.of());

  private final SymbolTable rooms;
  private final SymbolTable items;
  private final SymbolTable flags;
  private final List<Block> blocks = new ArrayList<>(List.of(EMPTY));

  BlockReader(SymbolTable rooms, SymbolTable items, SymbolTable flags) {
    this.rooms = rooms;
    this.items = items;
    this.flags = flags;
  }

  /** Returns the index of the block among {@link #blocks()}. All empty blocks share the first. */
  int read(BlockContext block) {
    List<Statement> statements = statements(block);
    if (statements.isEmpty()) {
      return 0;
    }
    int tokens = block.getStop().getTokenIndex() - block.getStart().getTokenIndex();
    blocks.add(new Block(statements, tokens / 3));
    return blocks.size() - 1;
  }

  List<Block> blocks() {
    return List.copyOf(blocks);
  }

  private List<Statement> statements(BlockContext block) {
    List<Statement> result = new ArrayList<>();
    for (StatementContext statement : block.statements().statement()) {
      if (statement.exception == null) {
        if (statement.kind.getType() == GameScriptLexer.LOSE && statement.STRING() != null) {
          result.add(new Statement.Print(StringLiterals.read(statement.STRING())));
        }
        result.add(statement(statement));
      }
    }
    return List.copyOf(result);
  }

  private Statement statement(StatementContext statement) {
    return switch (statement.kind.getType()) {
      case GameScriptLexer.PRINT -> new Statement.Print(StringLiterals.read(statement.STRING()));
      case GameScriptLexer.IF -> branches(statement.condition(), statement.block());
      case GameScriptLexer.SET -> change(Statement.Verb.SET, flags, statement.flagName());
      case GameScriptLexer.CLEAR -> change(Statement.Verb.CLEAR, flags, statement.flagName());
      case GameScriptLexer.GIVE -> change(Statement.Verb.GIVE, items, statement.name());
      case GameScriptLexer.CONSUME -> change(Statement.Verb.CONSUME, items, statement.name());
      case GameScriptLexer.MOVE -> change(Statement.Verb.MOVE, rooms, statement.name());
      default -> LOSE;
    };
  }

  private static Statement change(Statement.Verb verb, SymbolTable names, ParserRuleContext name) {
    return new Statement.Change(verb, names.use(name.getStart()));
  }

  private Statement branches(List<ConditionContext> conditions, List<BlockContext> bodies) {
    List<Statement.Branch> branches = new ArrayList<>();
    for (int i = 0; i < bodies.size(); i++) {
      Condition condition = i < conditions.size() ? condition(conditions.get(i)) : ALWAYS;
      branches.add(new Statement.Branch(condition, statements(bodies.get(i))));
    }
    return new Statement.If(List.copyOf(branches));
  }

  private Condition condition(ConditionContext condition) {
    List<Condition> any = new ArrayList<>();
    for (ConjunctionContext conjunction : condition.conjunction()) {
      List<Condition> all = new ArrayList<>();
      for (TermContext term : conjunction.term()) {
        all.add(term.NOT().size() % 2 == 0 ? operand(term) : new Condition.Not(operand(term)));
      }
      any.add(all.size() == 1 ? all.get(0) : new Condition.All(List.copyOf(all)));
    }
    return any.size() == 1 ? any.get(0) : new Condition.Any(List.copyOf(any));
  }

  private Condition operand(TermContext term) {
    if (term.HAS() != null) {
      return new Condition.Fact(Condition.Subject.HOLDS_ITEM, items.use(term.name().getStart()));
    } else if (term.IN() != null) {
      return new Condition.Fact(Condition.Subject.IN_ROOM, rooms.use(term.name().getStart()));
    } else if (term.flagName() != null) {
      return new Condition.Fact(Condition.Subject.FLAG_SET, flags.use(term.flagName().getStart()));
    }
    return condition(term.condition());
  }
}
