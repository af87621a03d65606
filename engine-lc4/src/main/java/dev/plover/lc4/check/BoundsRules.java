package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.check.Blocks.Extent;
import org.jspecify.annotations.Nullable;

/**
 * Holds each access to the object that its pointer came from. A pointer whose tag is not known is
 * held only to stay off the guard words.
 */
final class BoundsRules {
  private final CheckState state;
  private final ProgramFacts facts;
  private final Findings findings;

  BoundsRules(CheckState state, ProgramFacts facts, Findings findings) {
    this.state = state;
    this.facts = facts;
    this.findings = findings;
  }

  /** Judges a "read" or a "write" through a pointer with a tag. */
  @Nullable Finding judge(int tag, int address, String access) {
    int owner = state.memory.owner(address);
    int object = owner == ShadowMemory.GUARD ? state.memory.owner(address - 1) : owner;
    if (Shadow.namesObject(tag)) {
      object = tag;
    }
    if (object == owner || !Shadow.namesObject(object)) {
      return null;
    }
    return Shadow.object(object) == Shadow.BLOCK
        ? judgeBlock(object, address, access)
        : judgeVariable(object, address, access);
  }

  private @Nullable Finding judgeBlock(int tag, int address, String access) {
    Extent block = state.blocks.named(tag);
    if (block == null || block.isFreed()) {
      if (!findings.wants(Kind.USE_AFTER_FREE)) {
        return null;
      }
      return findings
          .start(
              Kind.USE_AFTER_FREE,
              access + preposition(access) + Extent.describe(block) + " after it was freed")
          .block(block)
          .advice("A block is gone once it is given to free, or once realloc has moved it.")
          .finding();
    }
    if (!findings.wants(Kind.OUT_OF_BOUNDS)) {
      return null;
    }
    int offset = (short) (address - block.address());
    return findings
        .start(
            Kind.OUT_OF_BOUNDS,
            outside(access, offset, Extent.describe(block)) + ", at offset " + offset)
        .block(block)
        .advice(adviceOnOverrun(block))
        .finding();
  }

  private static String adviceOnOverrun(Extent block) {
    if (block.argument() != 0) {
      return "Check where the loop starts and stops.";
    }
    return block.end() - block.address() == 1
        ? "Check the size asked for. For a pointer p, sizeof(p) is 1; sizeof(*p) is what it points to."
        : "Check the index, and the size asked for. A string needs a word for its '\\0'.";
  }

  private @Nullable Finding judgeVariable(int tag, int address, String access) {
    TrackedVariable variable = facts.variable(Shadow.object(tag));
    if (variable == null) {
      return null;
    }
    int start = variable.place();
    if (variable.function() != null) {
      ShadowFrame frame =
          state.calls.innermost(call -> call.serial == Shadow.serial(tag) && variable.isIn(call));
      if (frame == null) {
        return afterReturn(variable, variable.function().name(), access);
      }
      start += frame.stackPointer;
    }
    if (!findings.wants(Kind.OUT_OF_BOUNDS)) {
      return null;
    }
    int offset = (short) (address - start);
    String message = outside(access, offset, variable.describe());
    String advice = "A pointer may reach only the variable that it was made from.";
    if (variable.isArray()) {
      int length = variable.source().type().length();
      int index = Math.floorDiv(offset, variable.size() / length);
      message += ", at index " + index + " of " + Findings.count(length, "element");
      advice =
          "Its indexes run from 0 to "
              + (length - 1)
              + (variable.holdsText() ? ", and a string needs one of them for its '\\0'." : ".");
    } else {
      message += ", at " + hex(address);
    }
    return findings.start(Kind.OUT_OF_BOUNDS, message).variable(variable).advice(advice).finding();
  }

  private @Nullable Finding afterReturn(TrackedVariable variable, String function, String access) {
    if (!findings.wants(Kind.USE_AFTER_RETURN)) {
      return null;
    }
    return findings
        .start(
            Kind.USE_AFTER_RETURN,
            access + preposition(access) + variable.describe() + " after " + function + " returned")
        .variable(variable)
        .advice("A local variable ends with its call. Have the caller pass one in, or use malloc.")
        .finding();
  }

  private static String preposition(String access) {
    return access.equals("write") ? " to " : " of ";
  }

  private static String outside(String access, int offset, String object) {
    return access + (offset < 0 ? " before the start of " : " past the end of ") + object;
  }
}
