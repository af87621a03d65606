package dev.plover.lc4.c.allocate;

import static java.util.Objects.requireNonNull;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Binding;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Assigns registers to the instructions of one block, in linear time. When none is free, it evicts
 * the temp whose next use is farthest away (Belady's rule).
 */
final class BlockAllocator {
  private final BasicBlock block;
  private final NextUseAnalysis uses;
  private final RegisterHints hints;
  private final RegisterAssignment file;
  private final MoveEmitter moves;
  private final int reserved;

  /** When the temp in each register is next needed. */
  private final int[] nextUse = new int[CallingConvention.COUNT];

  private int now;

  /**
   * Prepares to walk a block.
   *
   * @param file the registers at the block's start, which the walk changes to those at its end
   * @param reserved the registers that are full at the top of the loop that it is in
   */
  BlockAllocator(
      BasicBlock block,
      NextUseAnalysis uses,
      RegisterHints hints,
      RegisterAssignment file,
      MoveEmitter moves,
      int reserved) {
    this.block = block;
    this.uses = uses;
    this.hints = hints;
    this.file = file;
    this.moves = moves;
    this.reserved = reserved;
    for (int register = 0; register < CallingConvention.COUNT; register++) {
      Temp held = file.holder(register);
      nextUse[register] =
          held == null ? NextUseAnalysis.NEVER : uses.liveIn(block).distanceTo(held);
    }
  }

  void run() {
    for (int i = 0; i < block.instructions.size(); i++) {
      Interrupts.check();
      Instruction instruction = block.instructions.get(i);
      moves.position = instruction.position;
      now = uses.timeOf(block, i);
      moves.bindings = placesOf(instruction.bindings, null);
      if (instruction instanceof Return exit) {
        assignReturn(exit);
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
        nextUse[register] = uses.nextUseOfOperand(block, index, k);
        if (nextUse[register] == NextUseAnalysis.NEVER) {
          file.release(register);
        }
      }
    }
    if (original instanceof Call call) {
      surviveCall(call.clobbers, read);
      // The debugger looks here for as long as the callee runs.
      moves.bindings = placesOf(call.bindings, call.operands[0]);
    }
    Temp result = original.result;
    int firstUse = uses.useOfResult(block, index);
    if (result == null || (firstUse == NextUseAnalysis.NEVER && !(original instanceof Load))) {
      assigned.result = null;
      if (original.hasEffect()) {
        moves.add(assigned);
      }
      return;
    }
    int register = registerForResult(original, read);
    assigned.result = moves.register(register);
    if (!(assigned instanceof Copy && assigned.operands[0].equals(assigned.result))) {
      moves.add(assigned);
    }
    if (firstUse != NextUseAnalysis.NEVER) {
      file.put(register, result, false);
      nextUse[register] = firstUse;
      moves.defined(register, result);
    }
  }

  /** Returns where the values of live temps are now, except for one that may just have died. */
  private List<Binding> placesOf(List<Binding> bindings, @Nullable Value except) {
    List<Binding> places = new ArrayList<>(bindings.size());
    for (Binding binding : bindings) {
      Value place = binding.value() instanceof Temp temp ? placeOf(temp) : binding.value();
      if (place != null && !binding.value().equals(except)) {
        places.add(new Binding(binding.variable(), place));
      }
    }
    return places;
  }

  private @Nullable Value placeOf(Temp temp) {
    int register = file.find(temp);
    if (register != RegisterAssignment.NONE) {
      return moves.register(register);
    }
    return temp.spillSlot == null ? null : temp.spillSlot.address();
  }

  /** Gets the operands into registers, and returns the set of those. */
  private int readOperands(Instruction original, Instruction assigned) {
    int read = 0;
    for (Value operand : original.operands) {
      int register = operand instanceof Temp temp ? file.find(temp) : RegisterAssignment.NONE;
      read |= register == RegisterAssignment.NONE ? 0 : 1 << register;
    }
    for (int k = 0; k < original.operands.length; k++) {
      if (original.operands[k] instanceof Temp temp) {
        int register = file.find(temp);
        if (register == RegisterAssignment.NONE) {
          register = freeRegisterFor(temp, read);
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
      return CallingConvention.RESULT;
    }
    boolean takesOver = instruction instanceof Copy && read != 0 && (read & file.occupied()) == 0;
    return takesOver
        ? Integer.numberOfTrailingZeros(read)
        : freeRegisterFor(instruction.target(), 0);
  }

  private int freeRegisterFor(Temp temp, int locked) {
    if ((hints.usable & ~file.occupied()) == 0) {
      evict(chooseVictim(locked));
    }
    return hints.choose(temp, hints.usable & ~file.occupied(), reserved);
  }

  private int chooseVictim(int locked) {
    int best = RegisterAssignment.NONE;
    double bestScore = -1;
    for (int register = 0; register < CallingConvention.COUNT; register++) {
      Temp held = file.holder(register);
      if (held != null && !CallingConvention.has(locked, register)) {
        int distance = nextUse[register] - now;
        double score =
            (double) distance
                / (distance < NextUseAnalysis.PAST_LOOP ? costOfLosing(held, register) : 1);
        if (score > bestScore) {
          best = register;
          bestScore = score;
        }
      }
    }
    return best;
  }

  private int costOfLosing(Temp temp, int register) {
    return CostModel.wordsToMake(temp.constant) + (file.isClean(register) ? 0 : 1);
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
      int register = usedSoonest(file.occupied() & clobbers);
      Temp held = requireNonNull(file.holder(register));
      boolean worthMoving =
          !hints.isPinned(held)
              && !file.isClean(register)
              && nextUse[register] - now < 2 * NextUseAnalysis.PAST_CALL;
      int safe = hints.usable & ~clobbers & ~read;
      hints.noteCall(held, clobbers);
      if (worthMoving && (safe & ~file.occupied()) == 0) {
        evictUnusedInLoop(safe);
      }
      if (worthMoving && (safe & ~file.occupied()) != 0) {
        int safeRegister = hints.choose(held, safe & ~file.occupied(), reserved);
        moves.move(safeRegister, register);
        file.put(safeRegister, held, false);
        nextUse[safeRegister] = nextUse[register];
        file.release(register);
      } else {
        evict(register);
      }
    }
  }

  private void evictUnusedInLoop(int registers) {
    for (int register = 0; register < CallingConvention.COUNT; register++) {
      if (CallingConvention.has(registers, register)
          && block.loop != null
          && nextUse[register] - now >= NextUseAnalysis.PAST_LOOP) {
        evict(register);
        return;
      }
    }
  }

  private int usedSoonest(int registers) {
    int soonest = Integer.numberOfTrailingZeros(registers);
    for (int register = soonest + 1; register < CallingConvention.COUNT; register++) {
      soonest =
          CallingConvention.has(registers, register) && nextUse[register] < nextUse[soonest]
              ? register
              : soonest;
    }
    return soonest;
  }

  /** A return's operands are its value, if any, and then what the caller had in R5 and R7. */
  private void assignReturn(Return exit) {
    Value[] operands = exit.operands;
    int saved = CallingConvention.has(hints.usable, CallingConvention.FRAME) ? 2 : 0;
    boolean hasValue = operands.length > saved;
    RegisterAssignment wanted = new RegisterAssignment();
    if (hasValue) {
      wanted.put(CallingConvention.RESULT, (Temp) operands[0], false);
    }
    if (saved > 0) {
      wanted.put(CallingConvention.FRAME, (Temp) operands[operands.length - 2], false);
      wanted.put(CallingConvention.LINK, (Temp) operands[operands.length - 1], false);
    }
    moves.transfer(file, wanted, NextUseAnalysis.Live.NONE);
    moves.add(
        hasValue
            ? new Return(exit.position, moves.register(CallingConvention.RESULT))
            : new Return(exit.position));
  }
}
