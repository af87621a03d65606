package dev.plover.lc4.check;

import static dev.plover.lc4.check.CheckState.NOWHERE;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.check.Blocks.Extent;
import dev.plover.lc4.check.FindingReport.Note;
import dev.plover.lc4.check.Places.Place;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Cpu;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes findings about the instruction at the PC: a rule gives the words, and this the places. */
final class Findings {
  final ProgramFacts facts;
  final Places places;
  private final Cpu cpu;
  private final Set<Kind> kinds;
  private final CheckState state;

  Findings(Cpu cpu, Set<Kind> kinds, CheckState state, ProgramFacts facts) {
    this.cpu = cpu;
    this.kinds = kinds;
    this.state = state;
    this.facts = facts;
    places = new Places(facts, cpu.memory.code());
  }

  /** Returns a number and a noun, as in "1 word" and "2 words". */
  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Returns whether a kind is switched on. */
  boolean wants(Kind kind) {
    return kinds.contains(kind);
  }

  Draft start(Kind kind, String message) {
    return new Draft(kind, message);
  }

  /** Returns the opcode of an instruction, or NOP for an address that is not code. */
  Opcode opcodeAt(int pc) {
    return MemoryMap.isCode(pc) ? Opcode.of(cpu.memory.get(pc)) : Opcode.NOP;
  }

  int firstUseOf(int register) {
    return state.firstUses[register];
  }

  /** Returns the places of the instruction and of the calls in progress, innermost first. */
  private List<Place> backtrace() {

    List<Place> trace = new ArrayList<>();
    int pc = cpu.pc;
    for (ShadowFrame frame = state.calls.top(); frame != null; frame = frame.caller) {
      trace.add(places.inCall(pc, frame.entry));
      if (frame.is(ShadowFrame.FROM_HOST)) {
        return trace;
      }
      pc = frame.site();
    }
    trace.add(places.inCall(pc, NOWHERE));
    return trace;
  }

  /** A finding that is being put into words. */
  final class Draft {
    private final Kind kind;
    private final List<Note> notes = new ArrayList<>();
    private String message;
    private @Nullable String subject;
    private String advice = "";

    private Draft(Kind kind, String message) {
      this.kind = kind;
      this.message = message;
    }

    Draft subject(String name) {
      subject = name;
      return this;
    }

    /** Replaces the message with one that says all that the notes do. */
    Draft summary(String text) {
      notes.replaceAll(note -> new Note(note.place(), ""));
      message = text;
      return this;
    }

    boolean isAbout(String name) {
      return name.equals(subject);
    }

    Draft advice(String sentences) {
      advice = sentences;
      return this;
    }

    /** Adds a note about an instruction, if it is known. The first note is the finding's origin. */
    Draft origin(int pc, String text) {
      return MemoryMap.isCode(pc) ? origin(places.at(pc), text) : this;
    }

    Draft origin(Place place, String text) {
      notes.add(new Note(place, text));
      return this;
    }

    Draft variable(TrackedVariable variable) {
      String note =
          variable.source().name().isEmpty() ? "it appears" : variable.describe() + " is declared";
      return subject(variable.subject()).origin(places.declarationOf(variable), note + " here");
    }

    /** Names a block, which is null if it was freed so long ago that it has been forgotten. */
    Draft block(@Nullable Extent block) {
      subject(Extent.describe(block));
      if (block != null) {
        origin(block.freedAt(), "the block was freed here");
        origin(block.allocatedAt(), "the block was allocated here");
      }
      return this;
    }

    Finding finding() {
      return finding(backtrace());
    }

    /** Returns the finding of a call of {@code entry} that is over, placed where it began. */
    Finding findingAtOrigin(int entry) {
      return finding(List.of(notes.isEmpty() ? places.at(entry) : notes.get(0).place()));
    }

    private Finding finding(List<Place> trace) {
      int first = 0;
      while (first < trace.size() && facts.isLibrary(trace.get(first).address())) {
        first++;
      }
      int end = trace.size();
      while (end > first && facts.isLibrary(trace.get(end - 1).address())) {
        end--;
      }
      String text = message;
      Place place;
      if (first == trace.size()) {
        place = notes.isEmpty() ? trace.get(0) : notes.get(0).place();
        first = 0;
      } else {
        place = trace.get(first);
        if (first > 0) {
          text += trace.get(first - 1).function().map(name -> ", in " + name).orElse("");
        }
      }
      // The report shows the library only as the one function that the user's code called.
      List<Place> shown = trace.subList(Math.max(0, first - 1), end);
      return new FindingReport(
          kind,
          place,
          text,
          Optional.ofNullable(subject),
          List.copyOf(notes),
          advice,
          List.copyOf(trace),
          List.copyOf(shown));
    }
  }
}
