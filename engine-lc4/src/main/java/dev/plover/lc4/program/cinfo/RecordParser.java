package dev.plover.lc4.program.cinfo;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableRangeMap;
import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Range;
import com.google.common.collect.RangeMap;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeMap;
import com.google.common.collect.TreeRangeSet;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.isa.MemoryMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses the debug records of one file, in O(n log n) time. The records about a function follow its
 * own, and count addresses from its start. A range's second number is the first that is not in it.
 */
final class RecordParser {
  private final CFile file;
  private final TypeRecordParser types = new TypeRecordParser();
  private boolean described;
  private @Nullable CFunction function;
  private RangeSet<Integer> scope = TreeRangeSet.create();
  private RangeMap<Integer, ValueLocation> locations = TreeRangeMap.create();

  private RecordParser(String fileName) {
    file = new CFile(fileName);
  }

  // records = unit-id file-name NEWLINE (record NEWLINE)*
  /** Throws IllegalArgumentException if a record is malformed. */
  static CFile parse(List<String> lines) {
    RecordFields heading = new RecordFields(lines.get(0));
    heading.word();
    RecordParser parser = new RecordParser(heading.name());
    List<String> records = lines.subList(1, lines.size());
    // The types come last in the assembly, where they are least in a reader's way.
    for (String record : records) {
      parser.types.parse(new RecordFields(record));
    }
    for (String record : records) {
      parser.record(new RecordFields(record));
    }
    checkArgument(parser.described, "the file's own record is missing");
    return parser.file;
  }

  // record = "typedef" name type | "tag" name type | "constant" name value type | "address" offset*
  //        | file | object | function | frame | local | scope | declared | at | remainder |
  // type-record
  private void record(RecordFields in) {
    switch (in.word()) {
      case "file" -> file(in);
      case "typedef" -> file.typedefs.put(in.name(), types.type(in));
      case "tag" -> file.tags.put(in.name(), types.type(in));
      case "constant" ->
          file.constants.put(in.name(), new CFile.NamedConstant(in.signedWord(), types.type(in)));
      case "object" -> object(in);
      case "function" -> function(in);
      case "frame" -> frame(in);
      case "local" -> local(in);
      case "scope" -> scope(in);
      case "at" -> at(in);
      case "declared" -> declared(in);
      case "address" -> {
        while (in.hasNext()) {
          function().addressInstructions.add(address(in));
        }
      }
      case "remainder" -> file.remainders.add(new CFile.Remainder(address(in), line(in)));
      default -> {}
    }
  }

  // file = "file" is-library is-guarded uses-course-header
  private void file(RecordFields in) {
    file.library = in.flag();
    file.guarded = in.flag();
    file.usesCourseHeader = in.flag();
    described = true;
  }

  // object = "object" has-file-scope variable
  private void object(RecordFields in) {
    boolean hasFileScope = in.flag();
    CVariable object = variable(in, ImmutableRangeSet.of(), ImmutableRangeMap.of());
    if (object.home().orElse(null) instanceof ValueLocation.Absolute) {
      if (hasFileScope) {
        file.variables.add(object);
      }
      if (object.kind() != CVariable.Kind.EXTERN) {
        file.staticObjects.add(object);
      }
    }
  }

  // variable = name kind type line location
  private CVariable variable(
      RecordFields in, RangeSet<Integer> visible, RangeMap<Integer, ValueLocation> places) {
    String name = in.name();
    CVariable.Kind kind = in.constant(CVariable.Kind.class);
    CType type = types.type(in);
    SourceLine line = line(in);
    ValueLocation home = in.location();
    checkArgument(
        !(home instanceof ValueLocation.InRegister || home instanceof ValueLocation.Known));
    return new CVariable(name, kind, type, line, visible, home, places);
  }

  // function = "function" name is-static type line build prologue-words words frame-words location
  private void function(RecordFields in) {
    String name = in.name();
    boolean isStatic = in.flag();
    CType type = types.type(in);
    SourceLine line = line(in);
    CFunction.Build build = in.constant(CFunction.Build.class);
    int prologueWords = in.number(0, MemoryMap.CODE_SIZE);
    int words = in.number(prologueWords + 1, MemoryMap.CODE_SIZE);
    int frameWords = in.number(0, MemoryMap.SIZE);
    int start = in.location() instanceof ValueLocation.Absolute at ? at.address() : -1;
    checkArgument(start >= 0 && start + words <= MemoryMap.SIZE);
    checkArgument(type.kind() == CType.Kind.FUNCTION);
    function =
        new CFunction(
            file,
            name,
            isStatic,
            type,
            line,
            build,
            start,
            start + prologueWords,
            start + words,
            frameWords);
    file.functions.add(function);
  }

  // frame = "frame" range register offset return-address callers-r5
  private void frame(RecordFields in) {
    Range<Integer> range = range(in);
    int register = in.number(5, 6);
    int offset = in.number(-MemoryMap.SIZE, MemoryMap.SIZE);
    function().frames.put(range, new FrameRule(register, offset, in.location(), in.location()));
  }

  // local = "local" variable
  private void local(RecordFields in) {
    scope = TreeRangeSet.create();
    locations = TreeRangeMap.create();
    function().variables.add(variable(in, scope, locations));
  }

  // scope = "scope" range*
  private void scope(RecordFields in) {
    while (in.hasNext()) {
      scope.add(range(in));
    }
  }

  // declared = "declared" offset
  private void declared(RecordFields in) {
    List<CVariable> variables = function().variables;
    checkArgument(!variables.isEmpty());
    function().declarations.put(address(in), variables.get(variables.size() - 1));
  }

  // at = "at" (range location)*
  private void at(RecordFields in) {
    while (in.hasNext()) {
      Range<Integer> range = range(in);
      ValueLocation location = in.location();
      if (location != null) {
        locations.put(range, location);
      }
    }
  }

  // line = number file-name, which is empty for the unit's own
  private SourceLine line(RecordFields in) {
    int line = in.number(1, Integer.MAX_VALUE);
    String name = in.name();
    return new SourceLine(name.isEmpty() ? file.name() : name, line);
  }

  // range = offset offset
  private Range<Integer> range(RecordFields in) {
    return Range.closedOpen(address(in), address(in));
  }

  private int address(RecordFields in) {
    return function().start() + in.number(0, function().end() - function().start());
  }

  private CFunction function() {
    if (function == null) {
      throw new IllegalArgumentException("a record belongs to no function");
    }
    return function;
  }
}
