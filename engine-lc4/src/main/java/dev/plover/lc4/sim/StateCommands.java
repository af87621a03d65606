package dev.plover.lc4.sim;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.lc4.debug.expression.MachineRegister;
import dev.plover.lc4.debug.expression.WordExpressionParser;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.sim.OperandParser.AddressRange;
import dev.plover.lc4.sim.OperandParser.ErrorWording;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The commands that show and change registers and memory. */
final class StateCommands {
  private final Machine machine;
  private final OperandParser operands;
  private final Replies replies;

  StateCommands(Machine machine, OperandParser operands, Replies replies) {
    this.machine = machine;
    this.operands = operands;
    this.replies = replies;
  }

  void print(List<String> expression) {
    if (!expression.isEmpty()) {
      String text = String.join(" ", expression);
      int word = WordExpressionParser.parse(text, operands.words()).valueIn(machine);
      replies.print(text + " = " + hex(word) + " (" + (short) word + ")");
      return;
    }
    StringJoiner registers = new StringJoiner(",", "[", "]");
    for (int number = 0; number < 8; number++) {
      registers.add("R" + number + ": " + hex(machine.register(number)));
    }
    replies.print(registers.toString());
    replies.print("PC = " + hex(machine.pc()));
    replies.print("PSR = " + hex(machine.psr()));
    replies.print("CC = " + ConditionCode.describe(machine.psr()));
  }

  void set(List<String> arguments) {
    String target = arguments.get(0);
    String value = arguments.get(arguments.size() - 1);
    Optional<MachineRegister> register = MachineRegister.named(target);
    if (arguments.size() == 1) {
      ConditionCode flag = ConditionCode.named(target).orElseThrow(Command.SET::usageError);
      machine.setPsr(flag.aloneIn(machine.psr()));
      replies.print("PSR " + flag + " bit set");
    } else if (arguments.size() == 2 && register.isPresent()) {
      int word = operands.word(value, ErrorWording.VALUE);
      register.get().write(machine, word);
      replies.print("Register " + register.get() + " updated to value " + hex(word));
    } else {
      AddressRange range =
          operands.range(target, arguments.get(arguments.size() - 2), ErrorWording.DESTINATION);
      int word = operands.word(value, ErrorWording.VALUE);
      for (int address = range.first(); address <= range.last(); address++) {
        machine.setMemory(address, word);
      }
      String where =
          arguments.size() == 2
              ? "location " + range
              : "locations " + hex(range.first()) + " to " + hex(range.last());
      replies.print("Memory " + where + " updated to " + value);
    }
  }

  void list(List<String> arguments) {
    if (arguments.size() < 2) {
      list(
          arguments.isEmpty()
              ? machine.pc()
              : operands.address(arguments.get(0), ErrorWording.ADDRESS_OR_LABEL));
      return;
    }
    AddressRange range =
        operands.range(arguments.get(0), arguments.get(1), ErrorWording.END_OF_LIST);
    for (int address = range.first(); address <= range.last(); address++) {
      list(address);
    }
  }

  private void list(int address) {
    replies.print(
        hex(address)
            + " : "
            + hex(machine.memory(address))
            + " : "
            + DumpFormat.DISASM.line(machine, address));
  }

  int addressToGoTo(String place) {
    try {
      return operands.address(place, ErrorWording.ADDRESS_OR_LABEL);
    } catch (CommandException e) {
      throw new CommandException(
          "Error: second argument is not a valid address or instruction label", e.advice());
    }
  }

  void counters() {
    long count = machine.instructions();
    replies.print(
        "Cycle count: "
            + count
            + ", Instruction count: "
            + count
            + ", Load stall count: 0, Branch stall count: 0");
  }

  void branchPredictor(String size) {
    operands.word(size, ErrorWording.VALUE);
    replies.print("done");
  }

  void type(List<String> words) {
    String text = String.join(" ", words);
    StringBuilder keys = new StringBuilder();
    int i = 0;
    while (i < text.length()) {
      char c = text.charAt(i++);
      int escape = i < text.length() ? "nbts\\".indexOf(text.charAt(i)) : -1;
      if (c != '\\') {
        keys.append(c);
      } else if (escape >= 0) {
        keys.append("\n\b\t \\".charAt(escape));
        i++;
      } else if (text.startsWith("x", i) && i + 3 <= text.length()) {
        keys.append((char) operands.word(text.substring(i, i + 3), ErrorWording.VALUE));
        i += 3;
      } else {
        throw new CommandException("Error: after \\ comes n, b, t, s, \\ or x and two hex digits");
      }
    }
    machine.type(keys);
  }
}
