package dev.plover.lc4.machine.jit;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.F_FULL;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.F_SAME1;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INTEGER;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LONG;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.LSUB;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.machine.state.Memory;
import java.util.Arrays;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** The body of a unit's {@code run} method: its locals, and the idioms for using them. */
final class MethodEmitter {
  static final String UNIT = Type.getInternalName(Unit.class);
  static final String DISPATCHER = Type.getInternalName(Dispatcher.class);
  static final String DISPATCHER_TYPE = Type.getDescriptor(Dispatcher.class);
  static final String UNITS_TYPE = Type.getDescriptor(Unit[].class);
  static final String CPU_TYPE = Type.getDescriptor(Cpu.class);
  static final String RUN = "(" + CPU_TYPE + "II)I";
  static final String FAILURE = Type.getInternalName(Throwable.class);

  private static final String CPU_NAME = Type.getInternalName(Cpu.class);
  private static final String[] FIELDS = {
    "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "condition"
  };

  private static final int THIS = 0;
  private static final int CPU = 1;

  /** Holds the entry at first, and afterwards the number of the latest bailout point. */
  private static final int BAILOUT_POINT = 2;

  private static final int DEPTH = 3;
  private static final int MEMORY = 4;
  private static final int FUEL = 5;
  private static final int FIRST_REGISTER = 7;

  /** A scratch local, numbered as if it were one more register. */
  static final int SCRATCH = FIELDS.length;

  private static final int MAX_STACK = 16;

  /** HotSpot's FreqInlineSize. */
  private static final int MAX_INLINED_BYTES = 325;

  final MethodVisitor out;
  private final String className;
  private boolean hasFrame;

  MethodEmitter(MethodVisitor out, String className) {
    this.out = out;
    this.className = className;
  }

  /** Gives every local a value, so that one stack map frame describes every label. */
  void start(boolean privileged, boolean makesCalls, int live) {
    if (makesCalls) {
      pushCpu();
      out.visitVarInsn(ILOAD, BAILOUT_POINT);
      out.visitVarInsn(ILOAD, DEPTH);
      callHelper("checkEntry", "(" + CPU_TYPE + "II)V");
    }
    pushCpu();
    out.visitFieldInsn(GETFIELD, CPU_NAME, "memory", Type.getDescriptor(Memory.class));
    String array = privileged ? "system" : "user";
    out.visitFieldInsn(GETFIELD, Type.getInternalName(Memory.class), array, "[C");
    out.visitVarInsn(ASTORE, MEMORY);
    readCpu(live, /* others= */ ~0);
    push(0);
    store(SCRATCH);
  }

  /**
   * Adds dead code until the method is too long for HotSpot to inline. A loop gains nothing from
   * being inlined, and runs at half the speed among its caller's registers.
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
    out.visitMaxs(MAX_STACK, FIRST_REGISTER + SCRATCH + 1);
    return end.getOffset();
  }

  /** Places a label that is jumped to with nothing on the stack. */
  void bind(Label label) {
    out.visitLabel(label);
    if (hasFrame) {
      out.visitFrame(F_SAME, 0, null, 0, null);
      return;
    }
    hasFrame = true;
    Object[] fixed = {className, CPU_NAME, INTEGER, INTEGER, "[C", LONG};
    Object[] locals = Arrays.copyOf(fixed, fixed.length + SCRATCH + 1);
    Arrays.fill(locals, fixed.length, locals.length, INTEGER);
    out.visitFrame(F_FULL, locals.length, locals, 0, null);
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
    String descriptor = "(L" + FAILURE + ";" + CPU_TYPE + "IJIIIIIIIII)I";
    out.visitMethodInsn(INVOKEVIRTUAL, UNIT, "bail", descriptor, false);
    op(IRETURN);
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

  void pushFuel(int less) {
    out.visitVarInsn(LLOAD, FUEL);
    if (less != 0) {
      out.visitLdcInsn((long) less);
      op(LSUB);
    }
  }

  void spendFuel(int amount) {
    if (amount != 0) {
      pushFuel(amount);
      out.visitVarInsn(LSTORE, FUEL);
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
   */
  void readCpu(int live, int others) {
    pushCpu();
    out.visitFieldInsn(GETFIELD, CPU_NAME, "fuel", "J");
    out.visitVarInsn(LSTORE, FUEL);
    for (int register = 0; register < FIELDS.length; register++) {
      if (contains(live, register)) {
        pushCpu();
        out.visitFieldInsn(GETFIELD, CPU_NAME, FIELDS[register], "I");
        store(register);
      } else if (contains(others, register)) {
        push(0);
        store(register);
      }
    }
  }

  /**
   * Calls the unit at a point, or with {@link ProgramPoint#NOWHERE} at the point in {@link
   * #SCRATCH}, and waits until the machine is back at {@code expected}.
   */
  void call(int point, int expected) {
    out.visitFieldInsn(GETSTATIC, className, "DISPATCHER", DISPATCHER_TYPE);
    out.visitFieldInsn(GETSTATIC, className, "UNITS", UNITS_TYPE);
    if (point == ProgramPoint.NOWHERE) {
      load(SCRATCH);
      out.visitMethodInsn(
          INVOKESTATIC, Type.getInternalName(ProgramPoint.class), "slot", "(I)I", false);
      op(AALOAD);
      pushCpu();
      load(SCRATCH);
    } else {
      push(ProgramPoint.slot(point));
      op(AALOAD);
      pushCpu();
      push(point);
    }
    pushCalleeDepth();
    out.visitMethodInsn(INVOKEVIRTUAL, UNIT, "run", RUN, false);
    pushCpu();
    push(expected);
    pushCalleeDepth();
    out.visitMethodInsn(INVOKEVIRTUAL, DISPATCHER, "awaitReturn", "(I" + CPU_TYPE + "II)V", false);
  }

  private void pushCalleeDepth() {
    out.visitVarInsn(ILOAD, DEPTH);
    add(1);
  }

  private static boolean contains(int registers, int register) {
    return (registers & (1 << register)) != 0;
  }
}
