package dev.plover.lc4.c;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.allocate.RegisterAllocator;
import dev.plover.lc4.c.emit.Emitter;
import dev.plover.lc4.c.emit.MachineFunction;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.CodeTooLargeException;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.lower.FunctionLowering;
import dev.plover.lc4.c.lower.FunctionLowering.Style;
import dev.plover.lc4.c.lower.GlobalTable;
import dev.plover.lc4.c.optimize.CallFrequency;
import dev.plover.lc4.c.optimize.Inliner;
import dev.plover.lc4.c.optimize.Optimizer;
import dev.plover.lc4.c.optimize.SimplifyCfg;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.FunctionDefinition;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.TranslationUnit;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes a file's functions from the tree to machine code. Callees go first, so that their callers
 * can inline them, or keep values in the registers that they leave alone.
 */
final class CodeGenerator {
  private static final int MAX_WEIGHT = 64 * MemoryMap.CODE_SIZE;

  private final CompileOptions options;
  private final GlobalTable globals;
  private final Map<Global, MachineFunction> compiled = new HashMap<>();

  private final Optimizer optimizer = new Optimizer();

  /** The function being worked on. */
  private @Nullable Symbol current;

  CodeGenerator(CompileOptions options, GlobalTable globals) {
    this.options = options;
    this.globals = globals;
  }

  /**
   * Returns the code of each function.
   *
   * @param mayGrow whether inlining may make the code larger
   */
  Map<Global, MachineFunction> generate(TranslationUnit unit, boolean mayGrow, Reporter reporter) {
    try {
      compileAll(lowerAll(unit), mayGrow);
      return compiled;
    } catch (CodeTooLargeException e) {
      Symbol function = requireNonNull(current);
      throw reporter.fatal(
          CodegenCode.CODE_TOO_BIG,
          function.position,
          "the program is too big for memory: with "
              + Reporter.quote(function.name)
              + " its code is several times the "
              + MemoryMap.CODE_SIZE
              + " words that there is room for");
    }
  }

  private Map<Global, Procedure> lowerAll(TranslationUnit unit) {
    Map<Global, Procedure> procedures = new LinkedHashMap<>();
    int weight = 0;
    for (FunctionDefinition function : unit.functions()) {
      current = function.symbol();
      Procedure procedure = lower(function);
      procedures.put(procedure.function, procedure);
      weight += procedure.weight + Piece.FUNCTION_ALIGNMENT;
      if (weight > MAX_WEIGHT) {
        throw new CodeTooLargeException();
      }
    }
    return procedures;
  }

  private void compileAll(Map<Global, Procedure> procedures, boolean mayGrow) {
    CallGraph calls = new CallGraph(procedures.values(), globals);
    Deque<Procedure> callersFirst = new ArrayDeque<>();
    for (Global function : calls.calleesFirst()) {
      callersFirst.push(requireNonNull(procedures.remove(function)));
      // If the program calls main itself, the stores would run again and reset its variables.
      if (options.forPennSim() && function.isMain() && !calls.isMentioned(function)) {
        AddressInitializers.storeIn(callersFirst.element(), globals);
      }
    }
    Inliner inliner = new Inliner(calls.usedOnce(), new CallFrequency(callersFirst), mayGrow);
    while (!callersFirst.isEmpty()) {
      current = callersFirst.getLast().function.symbol;
      compile(callersFirst.removeLast(), inliner);
    }
  }

  private Procedure lower(FunctionDefinition function) {
    Symbol symbol = function.symbol();
    Style style =
        new Style(
            options.optimizes(symbol.name),
            options.checked(),
            options.lineInfo() && !options.library());
    Procedure procedure = FunctionLowering.lower(function, globals, style);
    return !procedure.optimized || optimizer.canHandle(procedure)
        ? procedure
        : FunctionLowering.lower(function, globals, new Style(false, false, false));
  }

  private void compile(Procedure procedure, Inliner inliner) {
    boolean inlines = procedure.optimized && !options.callsKept();
    if (inlines) {
      inliner.expand(procedure);
    }
    Inliner.Body body = inlines && isFinal(procedure.function) ? Inliner.bodyOf(procedure) : null;
    Optimizer.run(procedure);
    if (procedure.optimized) {
      describeCallees(procedure);
    }
    int spillWords = RegisterAllocator.run(procedure);
    SimplifyCfg.run(procedure);
    MachineFunction code = Emitter.emit(procedure, spillWords);
    compiled.put(procedure.function, code);
    // The code keeps the procedure for its variables. The graph's loops can be quadratic in size.
    procedure.blocks = List.of();
    if (body != null) {
      inliner.offer(body, code.words());
    }
  }

  private void describeCallees(Procedure procedure) {
    for (Instruction instruction : procedure.instructions()) {
      if (instruction instanceof Call call && !options.callsKept()) {
        Global callee = call.callee();
        if (callee != null && callee.symbol.defined && isFinal(callee)) {
          MachineFunction code = compiled.get(callee);
          call.clobbers = code == null ? CallingConvention.CALLER_SAVED : code.clobbers();
          call.resultInRegister = true;
        }
      }
    }
  }

  /** Returns whether the definition in this file is sure to be the one that is linked. */
  private boolean isFinal(Global function) {
    return !options.library() || !function.isExternal();
  }
}
