package dev.plover.lc4.c.allocate;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;

/**
 * Gives registers to the instructions of one block. When none is free, the temp that is needed last
 * loses its own (Belady's rule).
 */
final class BlockWalk {
  private final Block block;
  private final NextUses uses;
  private final Preferences preferences;
  private final RegisterFile file;
  private final Moves moves;
  private final int reserved;

  /** When the temp in each register is next needed. */
  private final int[] due = new int[Registers.COUNT];

  private int now;

  /**
   * Prepares to walk a block.
   *
   * @param file the registers at the block's start, which the walk changes to those at its end
   * @param reserved the registers that are full at the top of the loop that it is in
   */
  BlockWalk(
      Block block,
      NextUses uses,
      Preferences preferences,
      RegisterFile file,
      Moves moves,
      int reserved) {
    this.block = block;
    this.uses = uses;
    this.preferences = preferences;
    this.file = file;
    this.moves = moves;
    this.reserved = reserved;
    for (int register = 0; register < Registers.COUNT; register++) {
      Temp held = file.holder(register);
      due[register] = held == null ? NextUses.NEVER : uses.atStart(block).distanceTo(held);
    }
  }

  void run() {
    for (int i = 0; i < block.instructions.size(); i++) {
      Instruction instruction = block.instructions.get(i);
      moves.position = instruction.position;
      now = uses.timeOf(block, i);
      if (instruction instanceof Return exit) {
        leave(exit);
      } else {
        assign(instruction, i);
      }
    }
  }

  private void assign(Instruction original, int index) {
    Instruction assigned = original.duplicate();
    int read = readOperands(original, assigned);
    for (int k = 0; k < original.operands.length; k++) {
      if (original.operands[k] instanceof Temp) {
        int register = ((Temp) assigned.operands[k]).id;
        due[register] = uses.nextUseOfOperand(block, index, k);
        if (due[register] == NextUses.NEVER) {
          file.release(register);
        }
      }
    }
    if (original instanceof Call call) {
      surviveCall(call.clobbers, read);
    }
    Temp result = original.result;
    int firstUse = uses.useOfResult(block, index);
    if (result == null || (firstUse == NextUses.NEVER && !(original instanceof Load))) {
      assigned.result = null;
      if (original.hasEffect()) {
        moves.code.add(assigned);
      }
      return;
    }
    int register = registerForResult(original, read);
    assigned.result = moves.register(register);
    if (!(assigned instanceof Copy && assigned.operands[0].equals(assigned.result))) {
      moves.code.add(assigned);
    }
    if (firstUse != NextUses.NEVER) {
      file.put(register, result, false);
      due[register] = firstUse;
      moves.defined(register, result);
    }
  }

  /** Gets the operands into registers, and returns the set of those. */
  private int readOperands(Instruction original, Instruction assigned) {
    int read = 0;
    for (Value operand : original.operands) {
      int register = operand instanceof Temp temp ? file.find(temp) : RegisterFile.NONE;
      read |= register == RegisterFile.NONE ? 0 : 1 << register;
    }
    for (int k = 0; k < original.operands.length; k++) {
      if (original.operands[k] instanceof Temp temp) {
        int register = file.find(temp);
        if (register == RegisterFile.NONE) {
          register = vacancy(temp, read);
          moves.load(register, temp);
          file.put(register, temp, true);
          read |= 1 << register;
        }
        assigned.operands[k] = moves.register(register);
      }
    }
    return read;
  }

  private int registerForResult(Instruction instruction, int read) {
    if (instruction instanceof Call call && call.resultInRegister) {
      return Registers.RESULT;
    }
    boolean takesOver = instruction instanceof Copy && read != 0 && (read & file.occupied()) == 0;
    return takesOver ? Integer.numberOfTrailingZeros(read) : vacancy(instruction.target(), 0);
  }

  private int vacancy(Temp temp, int locked) {
    if ((preferences.usable & ~file.occupied()) == 0) {
      evict(victim(locked));
    }
    return preferences.choose(temp, preferences.usable & ~file.occupied(), reserved);
  }

  private int victim(int locked) {
    int best = RegisterFile.NONE;
    double bestScore = -1;
    for (int register = 0; register < Registers.COUNT; register++) {
      Temp held = file.holder(register);
      if (held != null && !Registers.has(locked, register)) {
        int distance = due[register] - now;
        double score =
            (double) distance / (distance < NextUses.PAST_LOOP ? costOfLosing(held, register) : 1);
        if (score > bestScore) {
          best = register;
          bestScore = score;
        }
      }
    }
    return best;
  }

  private int costOfLosing(Temp temp, int register) {
    return Costs.wordsToMake(temp.constant) + (file.isClean(register) ? 0 : 1);
  }

  private void evict(int register) {
    if (!file.isClean(register)) {
      moves.storeEvicted(register, requireNonNull(file.holder(register)));
    }
    file.release(register);
  }

  /** Moves what a call would destroy to a register that it keeps, or else to memory. */
  private void surviveCall(int clobbers, int read) {
    while ((file.occupied() & clobbers) != 0) {
      int register = soonestDue(file.occupied() & clobbers);
      Temp held = requireNonNull(file.holder(register));
      boolean worthMoving =
          !preferences.isPinned(held)
              && !file.isClean(register)
              && due[register] - now < 2 * NextUses.PAST_CALL;
      int safe = preferences.usable & ~clobbers & ~read;
      preferences.noteCall(held, clobbers);
      if (worthMoving && (safe & ~file.occupied()) == 0) {
        evictUnusedInLoop(safe);
      }
      if (worthMoving && (safe & ~file.occupied()) != 0) {
        int refuge = preferences.choose(held, safe & ~file.occupied(), reserved);
        moves.move(refuge, register);
        file.put(refuge, held, false);
        due[refuge] = due[register];
        file.release(register);
      } else {
        evict(register);
      }
    }
  }

  private void evictUnusedInLoop(int registers) {
    for (int register = 0; register < Registers.COUNT; register++) {
      if (Registers.has(registers, register)
          && block.loop != null
          && due[register] - now >= NextUses.PAST_LOOP) {
        evict(register);
        return;
      }
    }
  }

  private int soonestDue(int registers) {
    int soonest = Integer.numberOfTrailingZeros(registers);
    for (int register = soonest + 1; register < Registers.COUNT; register++) {
      soonest =
          Registers.has(registers, register) && due[register] < due[soonest] ? register : soonest;
    }
    return soonest;
  }

  /** A return's operands are its value, if any, and then what the caller had in R5 and R7. */
  private void leave(Return exit) {
    Value[] operands = exit.operands;
    int saved = Registers.has(preferences.usable, Registers.FRAME) ? 2 : 0;
    boolean hasValue = operands.length > saved;
    RegisterFile wanted = new RegisterFile();
    if (hasValue) {
      wanted.put(Registers.RESULT, (Temp) operands[0], false);
    }
    if (saved > 0) {
      wanted.put(Registers.FRAME, (Temp) operands[operands.length - 2], false);
      wanted.put(Registers.LINK, (Temp) operands[operands.length - 1], false);
    }
    moves.transfer(file, wanted, NextUses.Live.NONE);
    moves.code.add(
        hasValue
            ? new Return(exit.position, moves.register(Registers.RESULT))
            : new Return(exit.position));
  }
}
