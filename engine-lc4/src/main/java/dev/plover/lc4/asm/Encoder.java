package dev.plover.lc4.asm;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.lc4.asm.AsmToken.TokenType;
import dev.plover.lc4.asm.SymbolTable.AsmSymbol;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import java.util.OptionalInt;

/** Turns placed statements into words, once every label has its address. */
final class Encoder {
  static final int RET = Opcode.JMPR.encode(7);

  private final SymbolTable symbols;
  private final AsmReporter reporter;
  private final char[] memory;

  Encoder(SymbolTable symbols, AsmReporter reporter, char[] memory) {
    this.symbols = symbols;
    this.reporter = reporter;
    this.memory = memory;
  }

  /** Returns how many words an instruction takes. Needs no label's address. */
  int sizeOf(AsmStatement instruction) {
    return switch (instruction.form().name()) {
      case Mnemonics.LEA -> 2;
      case Mnemonics.LC -> {
        OptionalInt value = symbols.constant(instruction.operand(1));
        yield value.isEmpty() || Field.IMM9.fits(value.getAsInt()) ? 1 : 2;
      }
      default -> 1;
    };
  }

  /** Encodes an instruction, a .FILL or an .INSN. */
  void encode(AsmStatement statement, int address) {
    Opcode opcode = statement.form().opcode();
    if (opcode != null) {
      int[] values = new int[statement.operands().size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = operand(statement, i, opcode, address);
      }
      put(address, opcode.encode(values));
      return;
    }
    switch (statement.form().name()) {
      case Mnemonics.RET -> put(address, RET);
      case Mnemonics.LEA ->
          putWideConstant(
              address, register(statement.operand(0)), addressOf(statement.operand(1)).orElse(0));
      case Mnemonics.LC -> loadConstant(statement, address);
      default -> fill(statement.operand(0), address);
    }
  }

  private int operand(AsmStatement statement, int index, Opcode opcode, int address) {
    AsmToken token = statement.operand(index);
    Field field = opcode.operands().get(index);
    if (token.kind() == TokenType.REGISTER) {
      return register(token);
    }
    if (token.kind() == TokenType.NUMBER) {
      return immediate(statement.form(), field, token);
    }
    OptionalInt label = addressOf(token);
    if (label.isEmpty()) {
      return 0;
    }
    int target = label.getAsInt();
    return switch (opcode) {
      case CONST -> target & 0xFF;
      case HICONST -> target >> 8;
      case JSR -> subroutine(token, target, address);
      default -> offset(statement.form(), field, token, target - (address + 1));
    };
  }

  private int register(AsmToken token) {
    if (!Field.RD.fits(token.value())) {
      reporter.error(
          AsmCode.UNKNOWN_REGISTER,
          token,
          "there is no register " + token.quoted() + "; use R0..R7");
    }
    return token.value();
  }

  private int immediate(StatementForm form, Field field, AsmToken number) {
    int value = number.value();
    if (!field.fits(value)) {
      String advice = "";
      int asSigned = value == (char) value ? (short) value : value;
      if (field.fits(asSigned)) {
        advice = "; only a minus sign makes a number negative, so write #" + asSigned;
      } else if (field == Field.IMM9) {
        advice = "; follow CONST with HICONST, or use LC";
      }
      reporter.error(
          AsmCode.IMMEDIATE_OUT_OF_RANGE,
          number,
          form.name() + " takes " + range(field) + ", but this is " + value + advice);
    }
    return value;
  }

  private int offset(StatementForm form, Field field, AsmToken label, int offset) {
    if (!field.fits(offset)) {
      String advice = field == Field.OFFSET9 ? "branch to a JMP" : "use LEA and JMPR";
      reporter.error(
          AsmCode.TARGET_OUT_OF_REACH,
          label,
          label.quoted()
              + " is "
              + offset
              + " words from the next instruction, but "
              + form.name()
              + " reaches "
              + range(field)
              + "; "
              + advice);
    }
    return offset;
  }

  private int subroutine(AsmToken label, int target, int address) {
    int bits = target >> 4;
    int reached = Opcode.JSR.target(address, Opcode.JSR.encode(bits));
    if (reached != target) {
      boolean crosses = ((reached ^ target) & MemoryMap.OS_CODE) != 0;
      reporter.warning(
          AsmCode.CALL_MISSES_LABEL,
          label,
          "this call goes to "
              + hex(reached)
              + ", but "
              + label.quoted()
              + " is at "
              + hex(target)
              + (crosses
                  ? "; JSR cannot cross between user and OS code"
                  : "; put .FALIGN on a line above the label"));
    }
    return bits;
  }

  private void loadConstant(AsmStatement statement, int address) {
    int register = register(statement.operand(0));
    AsmToken name = statement.operand(1);
    AsmSymbol symbol = symbols.resolve(name);
    if (symbol == null) {
      return;
    }
    if (!symbol.constant()) {
      reporter.error(
          AsmCode.LABEL_AS_CONSTANT,
          name,
          "LC needs a .CONST, but " + name.quoted() + " is an address; use LEA");
    } else if (!fitsWord(symbol.value())) {
      reporter.error(
          AsmCode.CONSTANT_OUT_OF_RANGE,
          name,
          "LC takes -32768..65535, but " + name.quoted() + " is " + symbol.value());
    } else if (sizeOf(statement) == 1) {
      put(address, Opcode.CONST.encode(register, symbol.value()));
    } else {
      putWideConstant(address, register, symbol.value());
    }
  }

  private void fill(AsmToken token, int address) {
    long value = token.value();
    if (token.kind() != TokenType.NUMBER) {
      AsmSymbol symbol = symbols.resolve(token);
      value += symbol == null ? 0 : symbol.value();
    }
    if (!fitsWord(value)) {
      reporter.warning(
          AsmCode.WORD_TRUNCATED,
          token,
          "a word holds -32768..65535, so " + value + " is cut to " + hex((int) value));
    }
    put(address, (int) value);
  }

  private OptionalInt addressOf(AsmToken label) {
    AsmSymbol symbol = symbols.resolve(label);
    if (symbol != null && symbol.constant()) {
      reporter.error(
          AsmCode.CONSTANT_AS_LABEL,
          label,
          label.quoted() + " is a .CONST, not an address; only LC can use it");
    }
    return symbol == null || symbol.constant()
        ? OptionalInt.empty()
        : OptionalInt.of(symbol.value());
  }

  private void putWideConstant(int address, int register, int value) {
    put(address, Opcode.CONST.encode(register, value & 0xFF));
    put(address + 1, Opcode.HICONST.encode(register, value >> 8));
  }

  private void put(int address, int word) {
    memory[address] = (char) word;
  }

  private static boolean fitsWord(long value) {
    return value >= Short.MIN_VALUE && value <= Character.MAX_VALUE;
  }

  private static String range(Field field) {
    return field.min() + ".." + field.max();
  }
}
