package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.MemoryMap.DEVICES;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.machine.jit.MethodEmitter.CALLER_FRAME;
import static dev.plover.lc4.machine.jit.MethodEmitter.CPU_TYPE;
import static dev.plover.lc4.machine.jit.MethodEmitter.SCRATCH;
import static org.objectweb.asm.Opcodes.CALOAD;
import static org.objectweb.asm.Opcodes.CASTORE;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2C;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.ISUB;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Probe;
import org.objectweb.asm.Label;

/** The bytecode of loads and stores, and of the cache of the stack frame that they go through. */
final class MemoryEmitter {
  private final MethodEmitter code;
  private final Bailouts bailouts;
  private final int watchedKinds;

  MemoryEmitter(MethodEmitter code, Bailouts bailouts, int watchedKinds) {
    this.watchedKinds = watchedKinds;
    this.code = code;
    this.bailouts = bailouts;
  }

  /** An address that user mode may not touch is out of the array's bounds, and so bails. */
  void accessInUserMode(InstructionNode access, BailoutPoint before) {
    int slot = FrameSlots.slotOf(access);
    if (access.opcode == Opcode.LDR && (access.liveSlots & slot) != 0) {
      code.load(code.localOfSlot(slot));
      code.store(access.rd());
      return;
    }
    bailouts.expect(before);
    // Loads from a slot's local are not probed, so whatever fills the local answers for them.
    probe(
        access,
        slot == 0 ? Probe.kindOf(access.opcode) : Probe.kindOf(access.opcode) | Probe.LOADS);
    pushElement(access.rs(), access.isWide(access.rs()), access.immediate());
    accessElement(access);
    if (access.opcode == Opcode.STR) {
      updateSlots(access, access.next == null ? 0 : access.next.liveSlots);
    } else if (access.inlinedAt != null && access.rd() == FRAME_POINTER) {
      recognizeCallerFrame();
    }
  }

  void accessInOsMode(InstructionNode access, BailoutPoint before) {
    if (watchedKinds != 0) {
      bailouts.expect(before);
      probe(access, Probe.kindOf(access.opcode));
    }
    Label elsewhere = new Label();
    Label done = new Label();
    pushAddress(access, -OS_DATA);
    code.store(SCRATCH);
    code.load(SCRATCH);
    code.push(DEVICES - OS_DATA);
    code.out.visitJumpInsn(IF_ICMPGE, elsewhere);
    code.pushMemory();
    code.load(SCRATCH);
    accessElement(access);
    if (access.opcode == Opcode.STR) {
      code.markPage();
    }
    code.out.visitJumpInsn(GOTO, done);

    code.bind(elsewhere);
    bailouts.expect(before);
    code.pushCpu();
    pushAddress(access, 0);
    code.pushFuel(before.uncounted() + 1);
    if (access.opcode == Opcode.LDR) {
      code.callHelper("load", "(" + CPU_TYPE + "II)I");
      code.store(access.rd());
    } else {
      code.load(access.rd());
      code.callHelper("store", "(" + CPU_TYPE + "III)V");
    }
    code.bind(done);
  }

  /** Pushes the address that an LDR or STR touches, plus a displacement, in 16 bits. */
  private void pushAddress(InstructionNode access, int displacement) {
    code.load(access.rs());
    code.add((short) (access.immediate() + displacement));
    code.op(I2C);
  }

  private void probe(InstructionNode access, int kinds) {
    if ((kinds & watchedKinds) != 0) {
      code.probeAccess(access.rs(), access.immediate(), kinds & watchedKinds);
    }
  }

  /** Loads the slots that an instruction needs. It throws if one is watched, or not user data. */
  void loadSlotsFor(InstructionNode instruction) {
    if ((watchedKinds & Probe.LOADS) != 0) {
      for (int rest = instruction.liveSlots; rest != 0; rest &= rest - 1) {
        code.probeAccess(FRAME_POINTER, FrameSlots.lowestOffset(rest), Probe.LOADS);
      }
    }
    loadSlots(instruction.liveSlots, instruction.isWide(FRAME_POINTER));
  }

  private void loadSlots(int slots, boolean isFramePointerWide) {
    for (int rest = slots; rest != 0; rest &= rest - 1) {
      pushElement(FRAME_POINTER, isFramePointerWide, FrameSlots.lowestOffset(rest));
      code.op(CALOAD);
      code.store(code.localOfSlot(Integer.lowestOneBit(rest)));
    }
  }

  private void updateSlots(InstructionNode store, int live) {
    int slot = FrameSlots.slotOf(store);
    if ((live & slot) != 0) {
      code.load(store.rd());
      code.op(I2C);
      code.store(code.localOfSlot(slot));
    } else if (live != 0 && store.rs() != FRAME_POINTER) {
      Label missed = new Label();
      code.load(store.rs());
      code.load(FRAME_POINTER);
      code.op(ISUB);
      code.add(store.immediate() - FrameSlots.lowestOffset(live));
      code.op(I2C);
      code.push(
          Integer.SIZE - Integer.numberOfLeadingZeros(live) - Integer.numberOfTrailingZeros(live));
      code.out.visitJumpInsn(IF_ICMPGE, missed);
      loadSlots(live, /* isFramePointerWide= */ true);
      code.bind(missed);
    }
  }

  /**
   * Replaces R5 with the caller's if they are equal. HotSpot drops the case that never happens, and
   * then knows that it has already checked the words of this frame.
   */
  private void recognizeCallerFrame() {
    Label differs = new Label();
    code.load(FRAME_POINTER);
    code.load(CALLER_FRAME);
    code.out.visitJumpInsn(IF_ICMPNE, differs);
    code.load(CALLER_FRAME);
    code.store(FRAME_POINTER);
    code.bind(differs);
  }

  /**
   * Pushes user memory and an index. One that is in bounds is right, wrapped or not, and leaving it
   * unwrapped lets HotSpot see that two accesses need only one check.
   */
  private void pushElement(int base, boolean isWide, int offset) {
    code.pushMemory();
    code.load(base);
    if (isWide) {
      code.op(I2C);
    }
    code.add(offset - USER_DATA);
  }

  private void accessElement(InstructionNode access) {
    if (access.opcode == Opcode.LDR) {
      code.op(CALOAD);
      code.store(access.rd());
    } else {
      code.load(access.rd());
      code.op(CASTORE);
    }
  }
}
