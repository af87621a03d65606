package dev.plover.lc4.check;

import static dev.plover.lc4.check.CheckState.NOWHERE;
import static dev.plover.lc4.isa.MemoryMap.hex;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.check.Blocks.Extent;
import dev.plover.lc4.check.Blocks.Request;
import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/**
 * Follows the heap by watching calls of the library's allocator begin and end. Its own pointers
 * carry no tags, so it may touch the words between blocks.
 */
final class HeapRules {
  private final Cpu cpu;
  private final CheckState state;
  private final ProgramFacts facts;
  private final Findings findings;

  HeapRules(Cpu cpu, CheckState state, ProgramFacts facts, Findings findings) {
    this.cpu = cpu;
    this.state = state;
    this.facts = facts;
    this.findings = findings;
  }

  /** Judges the pointer that a call is about to give back. */
  @Nullable Finding judgeCall(Allocator allocator) {
    int argument = state.value(STACK_POINTER);
    int pointer = cpu.memory.get(argument);
    int tag = state.memory.get(argument);
    if (!allocator.takesBlock() || pointer == 0 || !findings.wants(Kind.BAD_FREE)) {
      return null;
    }
    if (Shadow.isUnset(tag)) {
      return UnsetValues.finding(findings, tag, "the pointer given to " + allocator.function());
    }
    Extent live = state.blocks.at(pointer);
    boolean isTagged = Shadow.namesObject(tag);
    if (isTagged ? live != null && live.tag() == tag : live != null || !state.blocks.isComplete) {
      return null;
    }
    return badFree(allocator.function(), pointer, isTagged ? tag : state.memory.owner(pointer));
  }

  private Finding badFree(String function, int pointer, int tag) {
    String advice = "Give " + function + " only what malloc, calloc or realloc returned, and once.";
    if (tag > 0 && Shadow.object(tag) == Shadow.BLOCK) {
      Extent block = state.blocks.named(tag);
      String what = Extent.describe(block);
      if (block == null || block.isFreed()) {
        what += " that was already freed";
      } else if (block.argument() == 0) {
        what = "a pointer at offset " + (pointer - block.address()) + " in " + what;
      }
      return findings
          .start(Kind.BAD_FREE, function + " of " + what)
          .block(block)
          .advice(advice)
          .finding();
    }
    TrackedVariable variable = tag > 0 ? facts.variable(Shadow.object(tag)) : null;
    String what = variable == null ? hex(pointer) : variable.describe();
    Findings.Draft draft =
        findings.start(Kind.BAD_FREE, function + " of " + what + ", which is not a heap block");
    return (variable == null ? draft : draft.variable(variable)).advice(advice).finding();
  }

  /** Notes what a call that is beginning asks for. */
  static void onCall(Allocator allocator, Cpu cpu, CheckState state) {
    int arguments = state.value(STACK_POINTER);
    int first = cpu.memory.get(arguments);
    int second = cpu.memory.get((char) (arguments + 1));
    state.blocks.request =
        switch (allocator) {
          case MALLOC -> new Request(allocator, 0, first);
          case CALLOC -> new Request(allocator, 0, (char) (first * second));
          case REALLOC -> new Request(allocator, first, second);
          case FREE -> new Request(allocator, first, 0);
        };
    state.memory.set(arguments, Math.min(state.memory.get(arguments), Shadow.SET));
  }

  /** Records what the call that is returning did, and tags the pointer that it returns. */
  void onReturn() {
    Request request = state.blocks.request;
    if (request == null) {
      return;
    }
    state.blocks.request = null;
    int site = userSite();
    Extent old = state.blocks.at(request.pointer());
    // The library's functions leave their result in R0, as well as on the stack.
    int address = request.allocator() == Allocator.FREE ? 0 : state.value(0);
    if (old != null && (address != 0 || request.allocator() == Allocator.FREE)) {
      state.memory.own(old.address(), old.end(), ShadowMemory.NO_OWNER);
      if (address != old.address()) {
        state.memory.fill(old.address(), old.end(), Shadow.NEVER_STORED);
        state.blocks.free(old, site);
      }
    }
    if (address != 0) {
      onAllocated(request, old, address, site);
    }
    state.updateStackLimit();
  }

  private void onAllocated(Request request, @Nullable Extent old, int address, int site) {
    Extent block =
        old != null && old.address() == address
            ? state.blocks.resize(old, request.size(), site)
            : state.blocks.add(address, request.size(), 0, site);
    state.memory.own(address, block.end(), block.tag());
    boolean isOldKnown = old != null || request.pointer() == 0;
    if (request.allocator() != Allocator.CALLOC && isOldKnown) {
      int origin = site == NOWHERE ? Origin.MEMORY : Origin.ofInstruction(site);
      state.memory.fill(
          address + (old == null ? 0 : old.size()), block.end(), Shadow.unset(origin));
    }
    state.setShadow(0, block.tag());
    state.memory.set(state.value(STACK_POINTER) - 1, block.tag());
  }

  /** Returns the innermost call that the user's own code made, as when strdup calls malloc. */
  private int userSite() {
    ShadowFrame frame =
        state.calls.innermost(
            call -> call.is(ShadowFrame.FROM_HOST) || !facts.isLibrary(call.site()));
    return frame == null || frame.is(ShadowFrame.FROM_HOST) ? NOWHERE : frame.site();
  }
}
