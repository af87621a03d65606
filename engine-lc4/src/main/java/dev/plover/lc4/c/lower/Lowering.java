package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Constant;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.FunctionDefinition;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lowers one function, statement by statement. */
public final class Lowering {
  private final Builder code;
  private final ExpressionLowering expressions;
  private final InitialiserLowering initialisers;
  private final Map<Stmt.Label, Block> labels = new HashMap<>();

  /** Where the caller wants a structure returned. */
  private final @Nullable Temp resultAddress;

  private Lowering(FunctionDefinition function, Globals globals, boolean optimised) {
    Symbol symbol = function.symbol();
    code =
        new Builder(new Procedure(globals.of(symbol), function.end(), optimised), symbol.position);
    Places places = new Places(code);
    Variables variables = new Variables(code, globals);
    expressions = new ExpressionLowering(code, places, variables);
    initialisers = new InitialiserLowering(globals, places, variables, expressions);
    resultAddress = symbol.type.target().isStruct() ? variables.addArgument() : null;
    for (Symbol parameter : function.parameters()) {
      variables.addParameter(parameter);
    }
  }

  /** Returns a function's code, with its flow graph up to date. */
  public static Procedure lower(FunctionDefinition function, Globals globals, boolean optimised) {
    Lowering lowering = new Lowering(function, globals, optimised);
    Builder code = lowering.code;
    code.start(new Block());
    lowering.statement(function.body());
    boolean isMain = code.procedure.function.isMain();
    code.add(isMain ? new Return(function.end(), Constant.ZERO) : new Return(function.end()));
    FlowGraph.update(code.procedure);
    return code.procedure;
  }

  private void statement(Stmt statement) {
    if (statement instanceof Stmt.Compound compound) {
      compound(compound.statements());
    } else if (statement instanceof Stmt.Expression evaluate) {
      code.position = evaluate.position();
      expressions.value(evaluate.expression());
    } else if (statement instanceof Stmt.Initialize initialise) {
      code.position = initialise.position();
      initialisers.initialise(initialise.variable(), initialise.initializers());
    } else if (statement instanceof Stmt.If choice) {
      ifChain(choice);
    } else if (statement instanceof Stmt.Loop loop) {
      loop(loop);
    } else if (statement instanceof Stmt.Switch choice) {
      switchStatement(choice);
    } else if (statement instanceof Stmt.Goto jump) {
      code.position = jump.position();
      code.jump(blockAt(jump.label()));
    } else if (statement instanceof Stmt.Return exit) {
      returnStatement(exit);
    } else {
      code.start(blockAt((Stmt.Label) statement));
    }
  }

  private void compound(List<Stmt> statements) {
    Block started = null;
    for (Stmt statement : statements) {
      Block block = statement instanceof Stmt.Label label ? blockAt(label) : null;
      if (block == null || block != started) {
        statement(statement);
      }
      started = block;
    }
  }

  private Block blockAt(Stmt.Label label) {
    Block block = labels.get(label);
    if (block == null) {
      block = new Block();
      labels.put(label, block);
    }
    return block;
  }

  private void ifChain(Stmt.If chain) {
    Block done = new Block();
    for (Stmt.Arm arm : chain.arms()) {
      Block then = new Block();
      Block next = new Block();
      code.position = arm.position();
      expressions.test(arm.test(), then, next);
      code.start(then);
      statement(arm.body());
      code.jump(done);
      code.start(next);
    }
    statement(chain.otherwise());
    code.start(done);
  }

  private void loop(Stmt.Loop loop) {
    Block top = new Block();
    Block exit = blockAt(loop.breakLabel());
    code.start(top);
    if (loop.testsFirst()) {
      Block body = new Block();
      code.position = loop.position();
      expressions.test(loop.test(), body, exit);
      code.start(body);
    }
    statement(loop.body());
    code.start(blockAt(loop.continueLabel()));
    statement(loop.step());
    if (loop.testsFirst()) {
      code.jump(top);
    } else {
      code.position = loop.position();
      expressions.test(loop.test(), top, exit);
    }
    code.start(exit);
  }

  private void switchStatement(Stmt.Switch choice) {
    shareBlocksOfAdjacentLabels(choice.body());
    code.position = choice.position();
    SwitchLowering cases =
        new SwitchLowering(
            code, expressions.value(choice.selector()), blockAt(choice.defaultLabel()));
    for (Map.Entry<Integer, Stmt.Label> entry : choice.cases().entrySet()) {
      cases.add(entry.getKey(), blockAt(entry.getValue()));
    }
    cases.dispatch();
    statement(choice.body());
  }

  /** Lets {@code case 1: case 2: case 3:} be tested as one range. */
  private void shareBlocksOfAdjacentLabels(Stmt body) {
    Block previous = null;
    for (Stmt statement :
        body instanceof Stmt.Compound compound ? compound.statements() : List.<Stmt>of()) {
      if (statement instanceof Stmt.Label label && previous != null) {
        labels.putIfAbsent(label, previous);
      }
      previous = statement instanceof Stmt.Label label ? blockAt(label) : null;
    }
  }

  private void returnStatement(Stmt.Return exit) {
    code.position = exit.position();
    Expr value = exit.value();
    if (value != null && value.type().isScalar()) {
      code.add(new Return(exit.position(), expressions.value(value)));
      return;
    }
    if (value != null && resultAddress != null) {
      expressions.assign(Place.InMemory.at(resultAddress), value);
    } else if (value != null) {
      expressions.value(value);
    }
    code.add(new Return(exit.position()));
  }
}
