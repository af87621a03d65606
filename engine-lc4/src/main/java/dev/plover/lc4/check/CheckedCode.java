package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Code;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One machine's code as a graph of {@link CheckedInstruction}s. It is decoded as it is reached, so
 * a short call pays for no more than it runs.
 */
final class CheckedCode {
  private static final String C_START_UP = "__start";

  final Code words;

  private final Interpreter interpreter;
  private final CheckState state;
  private final ProgramFacts facts;
  private final BitSet lccFunctions;
  private final ShadowedWord zero = ShadowedWord.constant(0);
  private final @Nullable CheckedInstruction[] instructions = new CheckedInstruction[2 * CODE_SIZE];

  CheckedCode(Interpreter interpreter, CheckState state, ProgramFacts facts) {
    this.interpreter = interpreter;
    this.state = state;
    this.facts = facts;
    words = interpreter.code();
    lccFunctions = LccIdioms.functions(words);
  }

  /** Returns the instruction at an address in a code region, as it is without any breakpoint. */
  CheckedInstruction at(int pc) {
    CheckedInstruction instruction = linkTo(pc);
    if (!instruction.isDecoded) {
      // What others link to stays undecoded at a breakpoint, so that the loop stops there.
      if (interpreter.hasBreakpoint(pc)) {
        instruction = new CheckedInstruction(pc, zero);
      }
      decode(instruction);
    }
    return instruction;
  }

  /** Returns whether an instruction came from C, so far as that can be told. */
  boolean isCompiled(int pc) {
    return facts.isCompiledHere(pc) || lccFunctions.get(pc);
  }

  /** Returns the instruction at any address, which may not be decoded. */
  CheckedInstruction linkTo(int pc) {
    if (!MemoryMap.isCode(pc)) {
      return new CheckedInstruction(pc, zero);
    }
    int index = Origin.ofInstruction(pc);
    CheckedInstruction instruction = instructions[index];
    if (instruction == null) {
      instruction = new CheckedInstruction(pc, zero);
      instructions[index] = instruction;
    }
    return instruction;
  }

  private void decode(CheckedInstruction instruction) {
    int pc = instruction.pc;
    int word = words.word(pc);
    Opcode opcode = Opcode.of(word);
    int target = opcode.target(pc, word);
    instruction.isDecoded = true;
    instruction.opcode = opcode;
    instruction.kind = kindOf(opcode, pc);
    instruction.next = linkTo(pc + 1);
    instruction.target = target < 0 ? instruction.next : linkTo(target);
    instruction.flags = opcode.branchFlags();
    instruction.isPush = opcode == Opcode.STR && Field.RS.of(word) == STACK_POINTER;
    instruction.isMissingTrap = opcode == Opcode.TRAP && !TrapTable.has(target, words, facts);
    instruction.isCallFromC = opcode.isCall() && opcode != Opcode.TRAP && isCallFromC(pc);
    if (target < 0) {
      bindOperands(instruction, word);
      simplify(instruction);
    }
  }

  private int kindOf(Opcode opcode, int pc) {
    boolean isAddress = facts.makesAddress(pc);
    return switch (opcode) {
      case NOP, JMP -> CheckedInstruction.JUMP;
      case BRP, BRZ, BRZP, BRN, BRNP, BRNZ, BRNZP -> CheckedInstruction.BRANCH;
      case LDR -> facts.declaredAt(pc) == null ? CheckedInstruction.LOAD : CheckedInstruction.STOP;
      case STR -> CheckedInstruction.STORE;
      case CONST -> CheckedInstruction.OFFSET;
      case ADD -> isAddress ? CheckedInstruction.ADD_ADDRESS : CheckedInstruction.ADD;
      case ADD_IMM -> isAddress ? CheckedInstruction.ADD_ADDRESS : CheckedInstruction.OFFSET;
      case SUB -> CheckedInstruction.SUB;
      case MUL -> CheckedInstruction.MUL;
      case DIV ->
          interpreter.hasUnsignedDivision()
              ? CheckedInstruction.DIV_UNSIGNED
              : CheckedInstruction.DIV;
      case MOD -> CheckedInstruction.MOD;
      case AND, AND_IMM -> CheckedInstruction.AND;
      case OR -> CheckedInstruction.OR;
      case XOR, NOT -> CheckedInstruction.XOR;
      case SLL -> CheckedInstruction.SLL;
      case SRA -> CheckedInstruction.SRA;
      case SRL -> CheckedInstruction.SRL;
      case HICONST -> isAddress ? CheckedInstruction.HICONST_ADDRESS : CheckedInstruction.HICONST;
      case CMP, CMPI -> CheckedInstruction.COMPARE;
      case CMPU, CMPIU -> CheckedInstruction.COMPARE_UNSIGNED;
      case JSR, JSRR, TRAP, JMPR, RTI, UNDEFINED -> CheckedInstruction.STOP;
    };
  }

  private void bindOperands(CheckedInstruction instruction, int word) {
    Opcode opcode = instruction.opcode;
    ShadowedWord rd = state.registers[Field.RD.of(word)];
    int immediate = opcode.immediate(word);
    instruction.immediate = immediate;
    instruction.d = opcode.isCompare() ? state.flags : rd;
    instruction.a = opcode.isCompare() ? rd : state.registers[Field.RS.of(word)];
    instruction.b =
        opcode.operands().contains(Field.RT)
            ? state.registers[immediate]
            : ShadowedWord.constant(immediate);
    switch (opcode) {
      case CONST -> instruction.a = zero;
      case NOT -> instruction.b = ShadowedWord.constant(-1);
      case HICONST -> {
        instruction.a = rd;
        instruction.b = ShadowedWord.constant(immediate << 8);
        if (instruction.pc >= OS_CODE && ShadowMemory.isVideo(immediate << 8)) {
          instruction.b.shadow = Shadow.VIDEO;
        }
      }
      default -> {}
    }
  }

  /** Recognizes the idioms that give the same result whatever a register holds. */
  @SuppressWarnings("ReferenceEquality") // Each register is one object.
  private void simplify(CheckedInstruction instruction) {
    Opcode opcode = instruction.opcode;
    if ((opcode == Opcode.AND_IMM && instruction.immediate == 0)
        || (instruction.a == instruction.b
            && (opcode == Opcode.SUB || opcode == Opcode.XOR || opcode.isCompare()))) {
      instruction.a = zero;
      instruction.b = zero;
    }
  }

  private boolean isCallFromC(int pc) {
    if (facts.isCompiledHere(pc)) {
      return true;
    } else if (LccIdioms.takesResultAfter(pc, words)) {
      // An object file of our own optimized code has no fixed prologue, but its start-up code is
      // known by name. That calls main with JSRR, and is not C.
      boolean isDirect = Opcode.of(words.word(pc)) == Opcode.JSR;
      return lccFunctions.get(pc)
          || (isDirect
              && facts.info.c().functions().isEmpty()
              && facts.info.addressOf(C_START_UP).isPresent());
    }
    return lccFunctions.get(pc) && LccIdioms.popsArgumentsAfter(pc, words);
  }
}
