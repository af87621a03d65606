package dev.plover.lc4.machine.jit;

import static org.objectweb.asm.Opcodes.I2C;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IXOR;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Division;
import org.objectweb.asm.Type;

/**
 * The bytecode of the instructions that only compute. A register's local may hold anything above
 * bit 15: adding, multiplying and logic never look there, and the rest narrow their operands first.
 */
final class ExpressionEmitter {
  private final MethodEmitter code;
  private final boolean unsignedDivision;

  ExpressionEmitter(MethodEmitter code, boolean unsignedDivision) {
    this.code = code;
    this.unsignedDivision = unsignedDivision;
  }

  /**
   * Pushes the value that an instruction writes to its register or, for a compare, the condition.
   */
  void push(InstructionNode instruction) {
    int immediate = instruction.immediate();
    switch (instruction.opcode) {
      case ADD -> binary(instruction, IADD);
      case SUB -> binary(instruction, ISUB);
      case MUL -> binary(instruction, IMUL);
      case AND -> binary(instruction, IAND);
      case OR -> binary(instruction, IOR);
      case XOR -> binary(instruction, IXOR);
      case DIV -> divide(instruction, unsignedDivision ? "unsigned" : "signed");
      case MOD -> divide(instruction, "remainder");
      case CONST -> code.push(immediate & 0xFFFF);
      case ADD_IMM -> {
        code.load(instruction.rs());
        code.add(immediate);
      }
      case AND_IMM, NOT, SLL -> {
        code.load(instruction.rs());
        switch (instruction.opcode) {
          case AND_IMM -> apply(IAND, immediate);
          case NOT -> apply(IXOR, -1);
          default -> apply(ISHL, immediate);
        }
      }
      case SRA -> shiftRight(instruction, I2S);
      case SRL -> shiftRight(instruction, I2C);
      case HICONST -> {
        code.load(instruction.rd());
        apply(IAND, 0xFF);
        apply(IOR, immediate << 8);
      }
      case CMP, CMPU, CMPI, CMPIU -> {
        pushCompared(instruction);
        code.op(ISUB);
      }
      default -> throw new AssertionError(instruction.opcode);
    }
  }

  /** Pushes the two values that a compare compares. */
  void pushCompared(InstructionNode compare) {
    Opcode opcode = compare.opcode;
    int narrowing = opcode == Opcode.CMP || opcode == Opcode.CMPI ? I2S : I2C;
    narrowed(compare.rd(), narrowing);
    if (opcode == Opcode.CMP || opcode == Opcode.CMPU) {
      narrowed(compare.rt(), narrowing);
    } else {
      code.push(compare.immediate());
    }
  }

  /** Pushes a register narrowed to 16 bits by {@code I2S} or {@code I2C}. */
  void narrowed(int register, int narrowing) {
    code.load(register);
    code.op(narrowing);
  }

  private void binary(InstructionNode instruction, int operation) {
    code.load(instruction.rs());
    code.load(instruction.rt());
    code.op(operation);
  }

  private void divide(InstructionNode instruction, String method) {
    code.load(instruction.rs());
    code.load(instruction.rt());
    String owner = Type.getInternalName(Division.class);
    String place = "";
    if (method.equals("signed")) {
      code.pushCpu();
      code.push(instruction.pc);
      place = MethodEmitter.CPU_TYPE + "I";
    }
    code.out.visitMethodInsn(INVOKESTATIC, owner, method, "(II" + place + ")I", false);
  }

  private void shiftRight(InstructionNode instruction, int narrowing) {
    narrowed(instruction.rs(), narrowing);
    apply(ISHR, instruction.immediate());
  }

  private void apply(int operation, int constant) {
    code.push(constant);
    code.op(operation);
  }
}
