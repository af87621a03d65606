package dev.plover.lc4.asm;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.lc4.asm.SymbolTable.Symbol;
import dev.plover.lc4.asm.Token.Kind;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import java.util.OptionalInt;

/** Turns placed statements into words, once every label has its address. */
final class Encoder {
  static final int RET = Opcode.JMPR.encode(7);

  private final SymbolTable symbols;
  private final Reporter reporter;
  private final char[] memory;

  Encoder(SymbolTable symbols, Reporter reporter, char[] memory) {
    this.symbols = symbols;
    this.reporter = reporter;
    this.memory = memory;
  }

  /** Returns how many words an instruction takes. Needs no label's address. */
  int sizeOf(Statement instruction) {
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
  void encode(Statement statement, int address) {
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

  private int operand(Statement statement, int index, Opcode opcode, int address) {
    Token token = statement.operand(index);
    Field field = opcode.operands().get(index);
    if (token.kind() == Kind.REGISTER) {
      return register(token);
    }
    if (token.kind() == Kind.NUMBER) {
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

  private int register(Token token) {
    if (!Field.RD.fits(token.value())) {
      reporter.error(token, "there is no register " + token.quoted() + "; use R0..R7");
    }
    return token.value();
  }

  private int immediate(Form form, Field field, Token number) {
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
          number, form.name() + " takes " + range(field) + ", but this is " + value + advice);
    }
    return value;
  }

  private int offset(Form form, Field field, Token label, int offset) {
    if (!field.fits(offset)) {
      String advice = field == Field.OFFSET9 ? "branch to a JMP" : "use LEA and JMPR";
      reporter.error(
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

  private int subroutine(Token label, int target, int address) {
    int bits = target >> 4;
    int reached = Opcode.JSR.target(address, Opcode.JSR.encode(bits));
    if (reached != target) {
      boolean crosses = ((reached ^ target) & MemoryMap.OS_CODE) != 0;
      reporter.warning(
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

  private void loadConstant(Statement statement, int address) {
    int register = register(statement.operand(0));
    Token name = statement.operand(1);
    Symbol symbol = symbols.resolve(name);
    if (symbol == null) {
      return;
    }
    if (!symbol.constant()) {
      reporter.error(name, "LC needs a .CONST, but " + name.quoted() + " is an address; use LEA");
    } else if (!fitsWord(symbol.value())) {
      reporter.error(
          name, "LC takes -32768..65535, but " + name.quoted() + " is " + symbol.value());
    } else if (sizeOf(statement) == 1) {
      put(address, Opcode.CONST.encode(register, symbol.value()));
    } else {
      putWideConstant(address, register, symbol.value());
    }
  }

  private void fill(Token token, int address) {
    long value = token.value();
    if (token.kind() != Kind.NUMBER) {
      Symbol symbol = symbols.resolve(token);
      value += symbol == null ? 0 : symbol.value();
    }
    if (!fitsWord(value)) {
      reporter.warning(
          token, "a word holds -32768..65535, so " + value + " is cut to " + hex((int) value));
    }
    put(address, (int) value);
  }

  private OptionalInt addressOf(Token label) {
    Symbol symbol = symbols.resolve(label);
    if (symbol != null && symbol.constant()) {
      reporter.error(label, label.quoted() + " is a .CONST, not an address; only LC can use it");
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
