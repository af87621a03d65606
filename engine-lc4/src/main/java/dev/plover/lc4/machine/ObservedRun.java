package dev.plover.lc4.machine;

import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Cpu;
import java.util.List;

/** Runs one instruction at a time, and is itself the {@link Step} that observers are shown. */
final class ObservedRun implements Step {
  private final Cpu cpu;
  private int pc;
  private int word;
  private Opcode opcode = Opcode.NOP;
  private int address;

  ObservedRun(Cpu cpu) {
    this.cpu = cpu;
  }

  /** Runs until something stops the machine, using {@code step} to execute each instruction. */
  void run(Interpreter interpreter, Runnable step, List<StepObserver> observers) {
    do {
      pc = cpu.pc;
      word = cpu.memory.get(pc);
      opcode = Opcode.of(word);
      address = isLoad() || isStore() ? Interpreter.effectiveAddress(cpu, word) : 0;
      step.run();
      for (int i = 0; i < observers.size() && cpu.fault == null && cpu.finding == null; i++) {
        observers.get(i).onStep(this);
      }
    } while (cpu.isRunning() && !interpreter.hasBreakpoint(cpu.pc));
  }

  @Override
  public int pc() {
    return pc;
  }

  @Override
  public int word() {
    return word;
  }

  @Override
  public int nextPc() {
    return cpu.pc;
  }

  @Override
  public int register() {
    return opcode.destination(word);
  }

  @Override
  public int registerValue() {
    int register = register();
    return register < 0 ? 0 : cpu.register(register);
  }

  @Override
  public int nzp() {
    return opcode.isCompare() || register() >= 0 ? cpu.nzp() : 0;
  }

  @Override
  public boolean isLoad() {
    return opcode == Opcode.LDR;
  }

  @Override
  public boolean isStore() {
    return opcode == Opcode.STR;
  }

  @Override
  public int address() {
    return address;
  }

  @Override
  public int data() {
    return isLoad() || isStore() ? cpu.register(Field.RD.of(word)) : 0;
  }

  @Override
  public void requestStop() {
    // A request may replace a wait, which the next run detects again, but must not hide a halt.
    if (cpu.stop != Stop.Reason.HALTED) {
      cpu.stop = Stop.Reason.REQUESTED;
    }
  }
}
