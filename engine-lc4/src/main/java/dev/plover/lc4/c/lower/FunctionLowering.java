package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.LexicalScope;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.SourcePoint;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.FunctionDefinition;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lowers one function, statement by statement. */
public final class FunctionLowering {
  /** How a function is to be compiled. See {@link Procedure} for the first two. */
  public record Style(boolean optimized, boolean checked, boolean tracksVariables) {}

  private final IrBuilder code;
  private final VariableStorage variables;
  private final ExpressionLowering expressions;
  private final InitializerLowering initializers;
  private final Map<Stmt.Label, BasicBlock> labels = new HashMap<>();

  /** The variables of the innermost block that are not in scope yet. */
  private Deque<Symbol> undeclared = new ArrayDeque<>();

  private int openLoops;

  /** Where the caller wants a structure returned. */
  private final @Nullable Temp resultAddress;

  private FunctionLowering(FunctionDefinition function, GlobalTable globals, Style style) {
    Symbol symbol = function.symbol();
    LexicalScope parameters = extended(null, function.parameters());
    LexicalScope atEnd = parameters;
    if (function.body() instanceof Stmt.Compound body) {
      atEnd =
          extended(
              parameters,
              body.variables().subList(function.parameters().size(), body.variables().size()));
    }
    code =
        new IrBuilder(
            new Procedure(
                globals.of(symbol),
                new SourcePoint(symbol.position, parameters),
                new SourcePoint(function.end(), atEnd),
                style.optimized()));
    code.procedure.checked = style.checked();
    LvalueAccess places = new LvalueAccess(code);
    variables = new VariableStorage(code, globals, style.tracksVariables());
    expressions = new ExpressionLowering(code, globals, places, variables);
    initializers = expressions.initializers();
    resultAddress = symbol.type.target().isStruct() ? variables.addArgument() : null;
    for (Symbol parameter : function.parameters()) {
      variables.addParameter(parameter);
    }
  }

  private static @Nullable LexicalScope extended(
      @Nullable LexicalScope outer, List<Symbol> variables) {
    LexicalScope scope = outer;
    for (Symbol variable : variables) {
      scope = new LexicalScope(variable, scope);
    }
    return scope;
  }

  /** Returns a function's code, with its flow graph up to date. */
  public static Procedure lower(FunctionDefinition function, GlobalTable globals, Style style) {
    FunctionLowering lowering = new FunctionLowering(function, globals, style);
    IrBuilder code = lowering.code;
    code.start(new BasicBlock());
    lowering.statement(function.body());
    boolean isMain = code.procedure.function.isMain();
    code.add(
        isMain ? new Return(code.procedure.end, IntConstant.ZERO) : new Return(code.procedure.end));
    lowering.variables.finish();
    FlowGraph.update(code.procedure);
    return code.procedure;
  }

  private void statement(Stmt statement) {
    if (statement instanceof Stmt.Compound compound) {
      block(compound);
    } else if (statement instanceof Stmt.Declare declaration) {
      declareThrough(declaration.variable());
      if (openLoops > 0) {
        variables.markUnset(declaration.variable());
      }
    } else if (statement instanceof Stmt.Expression evaluate) {
      code.moveTo(evaluate.position());
      expressions.value(evaluate.expression());
    } else if (statement instanceof Stmt.Initialize initialize) {
      declareThrough(initialize.variable());
      code.moveTo(initialize.position());
      initializers.initialize(initialize.variable(), initialize.initializers());
    } else if (statement instanceof Stmt.If choice) {
      ifChain(choice);
    } else if (statement instanceof Stmt.Loop loop) {
      loop(loop);
    } else if (statement instanceof Stmt.Switch choice) {
      switchStatement(choice);
    } else if (statement instanceof Stmt.Goto jump) {
      code.moveTo(jump.position());
      code.jump(blockAt(jump.label()));
    } else if (statement instanceof Stmt.Return exit) {
      returnStatement(exit);
    } else if (statement instanceof Stmt.Label label) {
      code.start(blockAt(label));
    }
  }

  private void block(Stmt.Compound block) {
    if (block.variables().isEmpty()) {
      compound(block.statements());
      return;
    }
    LexicalScope outerScope = code.scope;
    Deque<Symbol> outerUndeclared = undeclared;
    undeclared = new ArrayDeque<>(block.variables());
    undeclared.removeAll(code.procedure.declaredParameters);
    declareStatics();
    compound(block.statements());
    code.scope = outerScope;
    undeclared = outerUndeclared;
  }

  private void declareThrough(Symbol variable) {
    while (!undeclared.isEmpty() && !code.procedure.variables.contains(variable)) {
      variables.declare(undeclared.pop());
    }
    declareStatics();
  }

  /** A static variable has no statement, and comes into scope with the variable before it. */
  private void declareStatics() {
    while (!undeclared.isEmpty() && undeclared.element().hasStaticStorage()) {
      variables.declare(undeclared.pop());
    }
  }

  private void compound(List<Stmt> statements) {
    BasicBlock started = null;
    for (Stmt statement : statements) {
      BasicBlock block = statement instanceof Stmt.Label label ? blockAt(label) : null;
      if (block == null || block != started) {
        statement(statement);
      }
      started = block;
    }
  }

  private BasicBlock blockAt(Stmt.Label label) {
    BasicBlock block = labels.get(label);
    if (block == null) {
      block = new BasicBlock();
      labels.put(label, block);
    }
    return block;
  }

  private void ifChain(Stmt.If chain) {
    BasicBlock done = new BasicBlock();
    for (Stmt.Arm arm : chain.arms()) {
      BasicBlock then = new BasicBlock();
      BasicBlock next = new BasicBlock();
      code.moveTo(arm.position());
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
    BasicBlock top = new BasicBlock();
    BasicBlock exit = blockAt(loop.breakLabel());
    code.start(top);
    if (loop.testsFirst()) {
      BasicBlock body = new BasicBlock();
      code.moveTo(loop.position());
      expressions.test(loop.test(), body, exit);
      code.start(body);
    }
    openLoops++;
    statement(loop.body());
    openLoops--;
    code.start(blockAt(loop.continueLabel()));
    statement(loop.step());
    if (loop.testsFirst()) {
      code.jump(top);
    } else {
      code.moveTo(loop.position());
      expressions.test(loop.test(), top, exit);
    }
    code.start(exit);
  }

  private void switchStatement(Stmt.Switch choice) {
    shareBlocksOfAdjacentLabels(choice.body());
    code.moveTo(choice.position());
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
    BasicBlock previous = null;
    for (Stmt statement :
        body instanceof Stmt.Compound compound ? compound.statements() : List.<Stmt>of()) {
      if (statement instanceof Stmt.Label label && previous != null) {
        labels.putIfAbsent(label, previous);
      }
      previous = statement instanceof Stmt.Label label ? blockAt(label) : null;
    }
  }

  private void returnStatement(Stmt.Return exit) {
    code.moveTo(exit.position());
    Expr value = exit.value();
    if (value != null && value.type().isScalar()) {
      code.add(new Return(code.position, expressions.value(value)));
      return;
    }
    if (value != null && resultAddress != null) {
      expressions.assign(Lvalue.InMemory.at(resultAddress), value);
    } else if (value != null) {
      expressions.value(value);
    }
    code.add(new Return(code.position));
  }
}
