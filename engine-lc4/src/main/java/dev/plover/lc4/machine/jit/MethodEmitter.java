package dev.plover.lc4.machine.jit;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.F_FULL;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.F_SAME1;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.I2C;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INTEGER;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.machine.state.Memory;
import java.util.Arrays;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** The body of a unit's {@code run} method: its locals, and the idioms for using them. */
final class MethodEmitter {
  static final String UNIT = Type.getInternalName(Unit.class);
  static final String DISPATCHER_TYPE = Type.getDescriptor(Dispatcher.class);
  static final String UNITS_TYPE = Type.getDescriptor(Unit[].class);
  static final String CPU_TYPE = Type.getDescriptor(Cpu.class);
  static final String RUN = "(" + CPU_TYPE + DISPATCHER_TYPE + "I)I";
  static final String EXIT = Type.getInternalName(UnitExitException.class);
  static final String FAILURE = Type.getInternalName(Throwable.class);

  private static final String CPU_NAME = Type.getInternalName(Cpu.class);
  private static final String MEMORY_NAME = Type.getInternalName(Memory.class);
  private static final String DISPATCHER_NAME = Type.getInternalName(Dispatcher.class);
  private static final String[] FIELDS = {
    "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "condition"
  };

  private static final int ALL_REGISTERS = (1 << FIELDS.length) - 1;

  private static final int THIS = 0;
  private static final int CPU = 1;
  private static final int DISPATCHER = 2;
  private static final int DEPTH = 3;
  private static final int MEMORY = 4;
  private static final int PAGE_MARKS = 5;
  private static final int WATCHED = 6;
  private static final int FUEL = 7;

  /** Holds the number of the latest bailout point. */
  private static final int BAILOUT_POINT = 8;

  private static final int FIRST_REGISTER = 9;

  /** A scratch local, numbered as if it were one more register. */
  static final int SCRATCH = FIELDS.length;

  /** Holds the caller's R5 during an inlined call. */
  static final int CALLER_FRAME = SCRATCH + 1;

  private static final int FIRST_SLOT = CALLER_FRAME + 1;
  private static final int MAX_STACK = 16;

  /** HotSpot's FreqInlineSize. */
  private static final int MAX_INLINED_BYTES = 325;

  final MethodVisitor out;
  private final String className;
  private final int slots;
  private final int localCount;
  private int lastFrameAt = -1;

  MethodEmitter(MethodVisitor out, String className, int slots) {
    this.slots = slots;
    this.localCount = FIRST_REGISTER + FIRST_SLOT + Integer.bitCount(slots);
    this.out = out;
    this.className = className;
  }

  /** Writes the test with which the method starts. */
  void declineIfDeeperThan(int maxDepth) {
    Label start = new Label();
    out.visitVarInsn(ILOAD, DEPTH);
    push(maxDepth);
    out.visitJumpInsn(IF_ICMPLE, start);
    push(ProgramPoint.NOWHERE);
    op(IRETURN);
    out.visitLabel(start);
    out.visitFrame(F_SAME, 0, null, 0, null);
  }

  /** Gives every local a value, so that one stack map frame describes every later label. */
  void start(boolean privileged, boolean isWatched, int live) {
    pushMemoryField(privileged ? "system" : "user", "[C");
    out.visitVarInsn(ASTORE, MEMORY);
    if (privileged) {
      pushMemoryField("pageMarks", "[B");
    } else {
      op(ACONST_NULL);
    }
    out.visitVarInsn(ASTORE, PAGE_MARKS);
    if (isWatched) {
      pushCpu();
      callHelper("watchedBy", "(" + CPU_TYPE + ")[B");
    } else {
      op(ACONST_NULL);
    }
    out.visitVarInsn(ASTORE, WATCHED);
    setBailoutPoint(0);
    readCpu(live, /* others= */ ~0, /* preserved= */ 0);
    for (int local = SCRATCH; FIRST_REGISTER + local < localCount; local++) {
      push(0);
      store(local);
    }
    Label body = new Label();
    out.visitLabel(body);
    lastFrameAt = body.getOffset();
    Object[] fixed = {className, CPU_NAME, DISPATCHER_NAME, INTEGER, "[C", "[B", "[B"};
    Object[] locals = Arrays.copyOf(fixed, localCount);
    Arrays.fill(locals, fixed.length, locals.length, INTEGER);
    out.visitFrame(F_FULL, locals.length, locals, 0, null);
  }

  /**
   * Adds dead code until the method is too long for HotSpot to inline. What gains from inlining has
   * been inlined already, and a loop runs at half the speed among its caller's registers.
   */
  void preventInlining() {
    Label padding = new Label();
    bind(padding);
    for (int length = padding.getOffset(); length < MAX_INLINED_BYTES; length++) {
      op(NOP);
    }
    op(ACONST_NULL);
    op(ATHROW);
  }

  /** Ends the method and returns its length. */
  int finish() {
    Label end = new Label();
    out.visitLabel(end);
    out.visitMaxs(MAX_STACK, localCount);
    return end.getOffset();
  }

  /** Places a label that is jumped to with nothing on the stack. */
  void bind(Label label) {
    out.visitLabel(label);
    if (label.getOffset() != lastFrameAt) {
      lastFrameAt = label.getOffset();
      out.visitFrame(F_SAME, 0, null, 0, null);
    }
  }

  /** Writes the handler that passes the locals to {@link Unit#bail}. */
  void bindHandler(Label label, int written) {
    out.visitLabel(label);
    out.visitFrame(F_SAME1, 0, null, 1, new Object[] {FAILURE});
    out.visitVarInsn(ALOAD, THIS);
    op(SWAP);
    pushCpu();
    out.visitVarInsn(ILOAD, BAILOUT_POINT);
    pushFuel(0);
    for (int register = 0; register < FIELDS.length; register++) {
      if (contains(written, register)) {
        load(register);
      } else {
        push(0);
      }
    }
    String descriptor = "(L" + FAILURE + ";" + CPU_TYPE + "IIIIIIIIIII)I";
    out.visitMethodInsn(INVOKEVIRTUAL, UNIT, "bail", descriptor, false);
    op(IRETURN);
  }

  /** Writes the handler of the calls, which have already put all state in the CPU. */
  void bindUnwinder(Label label) {
    out.visitLabel(label);
    out.visitFrame(F_SAME1, 0, null, 1, new Object[] {EXIT});
    push(ProgramPoint.UNWOUND);
    op(IRETURN);
  }

  /** Jumps to the label for the value on the stack, if it has one. The keys are in order. */
  void jumpByValue(Map<Integer, Label> cases) {
    int[] keys = new int[cases.size()];
    int count = 0;
    for (int key : cases.keySet()) {
      keys[count++] = key;
    }
    Label otherwise = new Label();
    out.visitLookupSwitchInsn(otherwise, keys, cases.values().toArray(new Label[0]));
    bind(otherwise);
  }

  void op(int opcode) {
    out.visitInsn(opcode);
  }

  void push(int value) {
    if (value >= -1 && value <= 5) {
      op(ICONST_0 + value);
    } else if (value == (short) value) {
      out.visitIntInsn(value == (byte) value ? BIPUSH : SIPUSH, value);
    } else {
      out.visitLdcInsn(value);
    }
  }

  void add(int value) {
    if (value != 0) {
      push(value);
      op(IADD);
    }
  }

  /** Returns the local of one of the frame's slots, numbered as if it were one more register. */
  int localOfSlot(int slot) {
    return FIRST_SLOT + Integer.bitCount(slots & (slot - 1));
  }

  void load(int register) {
    out.visitVarInsn(ILOAD, FIRST_REGISTER + register);
  }

  void store(int register) {
    out.visitVarInsn(ISTORE, FIRST_REGISTER + register);
  }

  void increment(int register, int amount) {
    out.visitIincInsn(FIRST_REGISTER + register, amount);
  }

  void pushCpu() {
    out.visitVarInsn(ALOAD, CPU);
  }

  /** Pushes the array of user memory or, in a privileged unit, of OS memory. */
  void pushMemory() {
    out.visitVarInsn(ALOAD, MEMORY);
  }

  private void pushMemoryField(String name, String descriptor) {
    pushCpu();
    out.visitFieldInsn(GETFIELD, CPU_NAME, "memory", "L" + MEMORY_NAME + ";");
    out.visitFieldInsn(GETFIELD, MEMORY_NAME, name, descriptor);
  }

  /** Does what {@link Memory#setSystem} does after a store at the index in {@link #SCRATCH}. */
  void markPage() {
    out.visitVarInsn(ALOAD, PAGE_MARKS);
    load(SCRATCH);
    push(Memory.PAGE_BITS);
    op(ISHR);
    push(Memory.WRITTEN);
    op(BASTORE);
  }

  /** Throws if the probe refuses some kinds of access at an offset from a register. */
  void probeAccess(int base, int offset, int kinds) {
    out.visitVarInsn(ALOAD, WATCHED);
    load(base);
    add(offset);
    op(I2C);
    push(kinds);
    callHelper("probeAccess", "([BII)V");
  }

  void pushFuel(int less) {
    out.visitVarInsn(ILOAD, FUEL);
    add(-less);
  }

  void spendFuel(int amount) {
    if (amount != 0) {
      out.visitIincInsn(FUEL, -amount);
    }
  }

  void setBailoutPoint(int number) {
    push(number);
    out.visitVarInsn(ISTORE, BAILOUT_POINT);
  }

  void setPrivileged(boolean privileged) {
    pushCpu();
    push(privileged ? 1 : 0);
    out.visitFieldInsn(PUTFIELD, CPU_NAME, "privileged", "Z");
  }

  void callHelper(String name, String descriptor) {
    out.visitMethodInsn(INVOKESTATIC, UNIT, name, descriptor, false);
  }

  /** Copies the fuel and some registers to the CPU. */
  void writeCpu(int registers) {
    pushCpu();
    pushFuel(0);
    op(I2L);
    out.visitFieldInsn(PUTFIELD, CPU_NAME, "fuel", "J");
    for (int register = 0; register < FIELDS.length; register++) {
      if (contains(registers, register)) {
        pushCpu();
        load(register);
        out.visitFieldInsn(PUTFIELD, CPU_NAME, FIELDS[register], "I");
      }
    }
  }

  /**
   * Copies the fuel and the live registers from the CPU, and zeroes the others given. The handler
   * reads those, so the JVM would otherwise keep their stale values alive across a call.
   *
   * @param preserved registers that are copied only if they differ. HotSpot drops the case that
   *     never happens, and then knows that the stack frame is the one that it has already checked
   */
  void readCpu(int live, int others, int preserved) {
    pushCpu();
    out.visitFieldInsn(GETFIELD, CPU_NAME, "fuel", "J");
    op(L2I);
    out.visitVarInsn(ISTORE, FUEL);
    for (int rest = others & ~live & ALL_REGISTERS; rest != 0; rest &= rest - 1) {
      push(0);
      store(Integer.numberOfTrailingZeros(rest));
    }
    if ((live & preserved) != 0) {
      Label same = new Label();
      push(0);
      for (int rest = live & preserved; rest != 0; rest &= rest - 1) {
        pushField(Integer.numberOfTrailingZeros(rest));
        load(Integer.numberOfTrailingZeros(rest));
        op(IXOR);
        op(IOR);
      }
      out.visitJumpInsn(IFEQ, same);
      readRegisters(live & preserved);
      bind(same);
    }
    readRegisters(live & ~preserved);
  }

  private void readRegisters(int registers) {
    for (int rest = registers; rest != 0; rest &= rest - 1) {
      pushField(Integer.numberOfTrailingZeros(rest));
      store(Integer.numberOfTrailingZeros(rest));
    }
  }

  private void pushField(int register) {
    pushCpu();
    out.visitFieldInsn(GETFIELD, CPU_NAME, FIELDS[register], "I");
    if (register != InstructionNode.CONDITION) {
      op(I2C);
    }
  }

  /**
   * Calls the unit at a point, or with {@link ProgramPoint#NOWHERE} at the point in {@link
   * #SCRATCH}, and waits until the machine is back at {@code expected}.
   */
  void call(int point, int expected, Label unwinder) {
    out.visitFieldInsn(GETSTATIC, className, "UNITS", UNITS_TYPE);
    if (point == ProgramPoint.NOWHERE) {
      load(SCRATCH);
      out.visitMethodInsn(
          INVOKESTATIC, Type.getInternalName(ProgramPoint.class), "slot", "(I)I", false);
    } else {
      push(ProgramPoint.slot(point));
    }
    op(AALOAD);
    pushCpu();
    out.visitVarInsn(ALOAD, DISPATCHER);
    pushCalleeDepth();
    out.visitMethodInsn(INVOKEVIRTUAL, UNIT, "run", RUN, false);
    pushCpu();
    out.visitVarInsn(ALOAD, DISPATCHER);
    if (point == ProgramPoint.NOWHERE) {
      load(SCRATCH);
    } else {
      push(point);
    }
    push(expected);
    pushCalleeDepth();
    Label start = new Label();
    Label end = new Label();
    out.visitTryCatchBlock(start, end, unwinder, EXIT);
    out.visitLabel(start);
    callHelper("awaitReturn", "(I" + CPU_TYPE + DISPATCHER_TYPE + "III)V");
    out.visitLabel(end);
  }

  private void pushCalleeDepth() {
    out.visitVarInsn(ILOAD, DEPTH);
    add(1);
  }

  private static boolean contains(int registers, int register) {
    return (registers & (1 << register)) != 0;
  }
}
