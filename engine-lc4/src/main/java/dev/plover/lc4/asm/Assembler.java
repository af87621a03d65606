package dev.plover.lc4.asm;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.Limits;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.ObjectWriter;
import dev.plover.lc4.program.Segment;
import dev.plover.lc4.program.cinfo.FileRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A two-pass assembler, linear in the length of its sources. The first pass gives each statement
 * and label an address, and the second encodes the statements. Only those that got an address are
 * kept in between, so memory use is bounded by LC4's and not by the length of the source.
 */
public final class Assembler {
  private record PlacedStatement(AsmStatement statement, int address) {}

  private final AsmReporter reporter = new AsmReporter();
  private final char[] memory = new char[MemoryMap.SIZE];
  private final Section code = new Section(Region.USER_CODE, reporter);
  private final Section data = new Section(Region.USER_DATA, reporter);
  private final LineTracker lines = new LineTracker(reporter);
  private final AsmLints lints = new AsmLints(reporter);
  private final StrandedLabels stranded = new StrandedLabels();
  private final List<PlacedStatement> placed = new ArrayList<>();
  private final SymbolTable symbols;
  private final Encoder encoder;
  private Section current = code;

  /** The latest label, until it is known whether a .CONST follows and takes it. */
  private @Nullable AsmToken pendingLabel;

  private Assembler(List<Source> sources) {
    symbols = new SymbolTable(sources, reporter);
    encoder = new Encoder(symbols, reporter, memory);
  }

  /**
   * Assembles sources as if they were one file.
   *
   * @throws InvalidInputException with every error found
   */
  public static ObjectFile assemble(List<Source> sources) {
    return place(sources).program();
  }

  /** As {@link #assemble}, for a linker that has to fit more round the result. */
  public static Placement place(List<Source> sources) {
    for (Source source : sources) {
      Limits.checkLength(source);
      refuseObjectFile(source);
    }
    Assembler assembler = new Assembler(sources);
    assembler.firstPass(sources);
    ObjectFile program = assembler.encode();
    return new Placement(
        program.withDebugRecords(FileRecords.gather(sources, program.symbols())),
        assembler.code.userPath(),
        assembler.data.userPath());
  }

  /** Returns whether a name, in upper case, can be both defined and used as an address label. */
  public static boolean isLabel(String name) {
    return name.length() <= SymbolTable.MAX_LABEL_LENGTH && AsmLexer.isLabel(name);
  }

  /** An object file starts with the tag xCADE or xDADA, and soon has a zero byte. */
  private static void refuseObjectFile(Source source) {
    String text = source.text();
    if (!text.isEmpty() && "\u00CA\u00DA".indexOf(text.charAt(0)) >= 0 && text.indexOf('\0') >= 0) {
      throw AsmCode.OBJECT_FILE_AS_SOURCE.exception(
          source.name(), "this is an object file, not assembly; its name should end in .obj");
    }
  }

  private void firstPass(List<Source> sources) {
    AsmParser parser = new AsmParser(reporter, new FirstPass());
    for (Source source : sources) {
      lines.startSource();
      parser.parse(source);
    }
    definePendingLabel();
    code.finish();
    data.finish();
  }

  private ObjectFile encode() {
    for (PlacedStatement next : placed) {
      Interrupts.check();
      encoder.encode(next.statement(), next.address());
    }
    lints.finish(symbols);
    stranded.report(symbols, reporter);
    List<Diagnostic> warnings = reporter.finish();
    List<Segment> segments = code.segments(memory);
    segments.addAll(data.segments(memory));
    Map<String, Integer> labels = symbols.labels();
    byte[] bytes = ObjectWriter.write(segments, labels, lines.files(), lines.recorded());
    return new ObjectFile(bytes, segments, labels, lines.known(), warnings);
  }

  private final class FirstPass implements AsmParser.StatementListener {
    @Override
    public void label(AsmToken name, boolean alone) {
      definePendingLabel();
      pendingLabel = name;
      stranded.label(name);
      lints.label(name, alone, code.region().isOs());
    }

    @Override
    public void instruction(AsmStatement statement) {
      definePendingLabel();
      lints.instruction(current == code);
      stranded.words();
      int size = encoder.sizeOf(statement);
      int address = allocate(statement, code, size);
      for (int i = 0; i < size && address != Section.NOWHERE; i++) {
        lines.noteWord(address + i, statement.operation());
      }
    }

    @Override
    public void directive(Directive directive, AsmStatement statement) {
      if (!directive.definesConstant()) {
        definePendingLabel();
      }
      lints.directive(directive, statement.operation(), current == code);
      int before = current.counter();
      switch (directive) {
        case CODE -> current = code;
        case DATA -> current = data;
        case OS -> {
          code.enter(Region.OS_CODE);
          data.enter(Region.OS_DATA);
        }
        case FALIGN -> code.alignTo(MemoryMap.FUNCTION_ALIGNMENT);
        case ADDR -> current.moveTo(statement.operand(0));
        case INSN -> instruction(statement);
        case FILL -> allocate(statement, data, 1);
        case BLKW -> reserve(statement);
        case STRINGZ -> string(statement);
        case CONST, UCONST -> constant(statement);
        case FILE -> lines.setFile(statement.operand(0));
        case LOC -> lines.setLine(statement.operand(0));
      }
      if (directive.emitsData()) {
        stranded.words();
      } else {
        stranded.directive(directive, statement.operation(), before, current);
      }
    }

    @Override
    public void syntaxError(AsmToken first) {
      // The line might have defined an address or a constant, so uses of its name are not checked.
      symbols.suppressUndefined(first);
      if (pendingLabel != null) {
        symbols.suppressUndefined(pendingLabel);
      }
      pendingLabel = null;
      lints.syntaxError();
    }
  }

  private void definePendingLabel() {
    if (pendingLabel != null) {
      symbols.defineLabel(pendingLabel, current.counter());
      pendingLabel = null;
    }
  }

  private int allocate(AsmStatement statement, Section section, int size) {
    int address = section.allocate(statement.operation(), size);
    if (address != Section.NOWHERE) {
      placed.add(new PlacedStatement(statement, address));
    }
    return address;
  }

  private void reserve(AsmStatement statement) {
    AsmToken count = statement.operand(0);
    if (count.value() < 0) {
      reporter.warning(
          AsmCode.NEGATIVE_BLOCK,
          count,
          "a negative .BLKW reserves nothing; PennSim writes a damaged file");
    } else {
      data.allocate(statement.operation(), count.value());
    }
  }

  private void string(AsmStatement statement) {
    String text = AsmStrings.data(statement.operand(0), reporter);
    int address = data.allocate(statement.operation(), text.length() + 1);
    if (address != Section.NOWHERE) {
      text.getChars(0, text.length(), memory, address);
    }
  }

  private void constant(AsmStatement statement) {
    if (pendingLabel == null) {
      reporter.error(
          AsmCode.UNNAMED_CONSTANT,
          statement.operation(),
          "a constant needs a name before it, as in SIZE .CONST #10");
    } else {
      symbols.defineConstant(pendingLabel, statement.operand(0).value());
      pendingLabel = null;
    }
  }
}
