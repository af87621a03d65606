package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.program.cinfo.CDebugTable;
import dev.plover.lc4.program.cinfo.CFile;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CVariable;
import dev.plover.lc4.program.cinfo.ValueLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the compiler knows reaches a machine, by each of the ways that C can get there. */
class DebugTableTest {
  private static final Source START =
      Source.of(
          "start.asm",
          ".DATA\n.ADDR x2000\n.CODE\n.ADDR x0\nCONST R6, #0\nHICONST R6, x70\nJSR main\nTRAP x25");

  private static final Source SHAPES =
      Source.of(
          "shapes.c",
          """
          #define SIDES (-4)
          enum color { RED, GREEN = 5 };
          typedef struct node { struct node *next; struct { int x, y; } at[2]; unsigned on : 3; } Node;
          Node First = {0, {{1, 2}, {3, 4}}, 5};
          static enum color hidden = GREEN;
          int (*hook)(char *, ...);
          static int add(int n, Node *p) {
            static int calls = 7;
            int unused, x = n + calls++;
            {
              hook = 0;
              int x = 100;
              n += x;
            }
            return x + n + p->on + hidden;
          }
          int main(void) { return add(1, &First); }
          """);

  @ParameterizedTest
  @EnumSource(Mode.class)
  void hasNamesAndTypesAsCSpellsThem(Mode mode) {
    CDebugTable table = table(loaded(mode.link(SHAPES)));
    CFile file = table.functionsNamed("main").get(0).file();

    assertThat(file.variables())
        .extracting(CVariable::name, CVariable::kind, variable -> variable.type().toString())
        .containsExactly(
            tuple("First", CVariable.Kind.GLOBAL, "struct node"),
            tuple("hidden", CVariable.Kind.STATIC, "enum color"),
            tuple("hook", CVariable.Kind.GLOBAL, "int (*)(char *, ...)"));
    CType node = file.typedefs().get("Node");
    assertThat(node).isSameAs(file.tags().get("node"));
    assertThat(node.members().get(0).type().target()).isSameAs(node);
    assertThat(node.members())
        .extracting(CType.Member::name, CType.Member::offset, CType.Member::width)
        .containsExactly(tuple("next", 0, 0), tuple("at", 1, 0), tuple("on", 5, 3));
    assertThat(file.tags().get("color").enumerators()).isEqualTo(Map.of("RED", 0, "GREEN", 5));
    assertThat(file.constants().get("SIDES").value()).isEqualTo(-4);
    assertThat(file.constants().get("GREEN").value()).isEqualTo(5);
  }

  @Test
  void anInnerVariableHidesAnOuterOneOnlyFromItsDeclarationToTheEndOfItsBlock() {
    Lc4Machine machine = loaded(Mode.UNOPTIMISED.link(SHAPES));

    assertThat(localsAt(machine, 11)).containsEntry("x", 8).containsKeys("n", "p", "unused");
    assertThat(localsAt(machine, 13)).containsEntry("x", 100).containsEntry("calls", 8);
    assertThat(localsAt(machine, 15)).containsEntry("x", 8).containsEntry("n", 101);
  }

  @Test
  void inlinedCodeHasTheInlinedFunctionsVariablesAndNotItsCallers() {
    Source source =
        Source.of(
            "a.c",
            "int g;\nstatic void set(int x) {\n g = x;\n}\nint main() { int x = 1, y = 2; set(x + y); }");
    Lc4Machine machine = loaded(Mode.OPTIMISED.link(source));
    runTo(machine, 3);

    assertThat(table(machine).functionAt(machine.pc()).orElseThrow().variablesAt(machine.pc()))
        .extracting(CVariable::name, variable -> variable.locationAt(machine.pc()).isPresent())
        .containsExactly(tuple("x", false));
  }

  @Test
  void debuggingAsLccDoesHasItsFrames() {
    Lc4Machine machine = loaded(Lc4.assemble(START, assembly(SHAPES)));
    runTo(machine, 11);

    assertThat(machine.memory(machine.register(5) + 3)).as("n").isEqualTo(1);
    assertThat(machine.memory(machine.register(5) - 2)).as("x").isEqualTo(8);
    assertThat(localsAt(machine, 15)).containsEntry("n", 101);
  }

  @Test
  void theRecordsAreCommentsThatChangeNoByte() {
    Source with = assembly(SHAPES);
    Source without = Source.of(with.name(), with.text().replaceAll("(?m)^;@.*\n", ""));

    assertThat(Lc4.assemble(START, with).toBytes())
        .isEqualTo(Lc4.assemble(START, without).toBytes());
    assertThat(table(loaded(Lc4.assemble(START, without))).files()).isEmpty();
  }

  @Test
  void aFunctionThatWasEditedIsForgottenButSpacingAndCommentsAreFree() {
    String text = assembly(SHAPES).text();
    String edited = text.replace("main:\n", "main:\n  NOP\n");
    String annotated = text.replace("main:\n", "main: ; starts here\n\n").replace("\n", " \r\n");

    assertThat(functionsIn(edited)).containsExactly("add");
    assertThat(functionsIn(annotated)).containsExactly("add", "main");
  }

  @Test
  void readsTheFirstVersionOfTheRecords() throws IOException {
    String sample = Files.readString(Path.of("src/test/resources/formats/debug-records-v1.asm"));
    Lc4Machine machine = loaded(Lc4.assemble(START, Source.of("vars.asm", sample)));
    runTo(machine, 10);

    assertThat(table(machine).variableAt(machine.pc(), "p").orElseThrow().type())
        .hasToString("struct pt *");
    assertThat(table(machine).variableAt(machine.pc(), "i").orElseThrow().locationAt(machine.pc()))
        .contains(new ValueLocation.InRegister(1));
  }

  @Test
  void survivesASnapshotAndEndsWhenItsCodeIsOverwritten() {
    Lc4Machine machine = Lc4.machine().build();
    machine.restore(loaded(Mode.UNOPTIMISED.link(SHAPES)).snapshot());

    assertThat(localsAt(machine, 15)).containsEntry("n", 101);

    machine.load(Mode.DEBUG.link(Source.of("b.c", "int other; int main() { return other; }")));

    assertThat(table(machine).files()).extracting(CFile::name).containsExactly("b.c");
  }

  @Test
  void hasOnlyThoseFunctionsOfTheLibraryThatAreLinked() {
    Source source =
        Source.of(
            "a.c",
            "#include <string.h>\nsize_t strlen(const char *s) { return 9; }\n"
                + "int main() { return strcmp(\"a\", \"b\") + strlen(\"\"); }");
    CDebugTable table = table(loaded(Mode.DEBUG.link(source)));

    assertThat(table.functions())
        .extracting(CFunction::name, function -> function.file().isLibrary())
        .contains(tuple("strlen", false), tuple("main", false), tuple("strcmp", true))
        .doesNotContain(tuple("strlen", true), tuple("strcpy", true));
  }

  @Test
  void aPathKeepsItsAccentsAndSpaces() {
    Source source = Source.of("José's work/é&-.c", "int main(void) {\n  return 0;\n}");
    Program linked = Mode.DEBUG.link(source);

    assertThat(linked.warnings()).isEmpty();
    for (Program program : List.of(linked, Lc4.assemble(START, assembly(source)))) {
      Lc4Machine machine = loaded(program);
      CFunction main = table(machine).functionsNamed("main").get(0);
      assertThat(main.declaration()).isEqualTo(new SourceLine(source.name(), 1));
      assertThat(loaded(Lc4.read("a.obj", program.toBytes())).sourceLine(main.end() - 1))
          .contains(new SourceLine(source.name(), 2));
    }
  }

  @Test
  void aCheckedBuildLeavesAWordAfterEachArrayAndMakesEachPointerFromItsStart() {
    Source source =
        Source.of(
            "a.c",
            """
            int a[3], b[2];
            int main(void) {
              int c[40], d[2], *p = &c[39];
              for (int i = 0; i < 2; i++) { int fresh; fresh = b[1]; d[i] = fresh; }
              return p == a + 1;
            }
            """);
    CCompiler checked = Lc4.compiler().checked(true).build();
    Lc4Machine machine = loaded(Lc4.linker().compiler(checked).build().link(source));
    CFunction main = table(machine).functionsNamed("main").get(0);
    List<Integer> pointers = new ArrayList<>();
    int declarations = 0;
    runTo(machine, 3);
    Map<String, Integer> at = addresses(machine, main);
    while (main.frameAt(machine.pc()).isPresent()) {
      int pc = machine.pc();
      machine.run(1);
      declarations += main.declarations().containsKey(pc) ? 1 : 0;
      if (main.addressInstructions().contains(pc)) {
        pointers.add(machine.register(machine.memory(pc) >> 9 & 7));
      }
    }

    assertThat(at.get("b") - at.get("a")).isEqualTo(4);
    assertThat(at.get("d") - at.get("c")).isEqualTo(41);
    assertThat(pointers).containsOnly(at.get("a"), at.get("b"), at.get("c"), at.get("d"));
    assertThat(declarations).isEqualTo(2);
  }

  @Test
  void structuresMayHoldOneAnotherThousandsDeep() {
    StringBuilder text = new StringBuilder("struct s0 { int n; };\n");
    for (int i = 1; i <= 3000; i++) {
      text.append("struct s%d { struct s%d in; };\n".formatted(i, i - 1));
    }
    Source source = Source.of("a.c", text + "struct s3000 top; int main() { return 0; }");

    assertThat(table(loaded(Mode.DEBUG.link(source))).globalsNamed("top"))
        .extracting(top -> top.type().members().get(0).type().toString())
        .containsExactly("struct s2999");
  }

  private static Source assembly(Source source) {
    return Lc4.compiler().lccCompatible(true).debug(true).build().compile(source).assembly();
  }

  private static List<String> functionsIn(String assembly) {
    return table(loaded(Lc4.assemble(START, Source.of("shapes.asm", assembly))))
        .functions()
        .stream()
        .map(CFunction::name)
        .toList();
  }

  private static Lc4Machine loaded(Program program) {
    Lc4Machine machine = Lc4.machine().build();
    machine.load(program);
    return machine;
  }

  private static CDebugTable table(Lc4Machine machine) {
    return Machine.from(machine).debugInfo().c();
  }

  private static void runTo(Lc4Machine machine, int line) {
    while (table(machine).functionAt(machine.pc()).isEmpty()
        || machine.sourceLine(machine.pc()).orElseThrow().line() != line) {
      assertThat(machine.run(1).reason()).isEqualTo(Stop.Reason.BUDGET_SPENT);
    }
  }

  private static Map<String, Integer> localsAt(Lc4Machine machine, int line) {
    runTo(machine, line);
    CFunction function = table(machine).functionAt(machine.pc()).orElseThrow();
    return function.variablesAt(machine.pc()).stream()
        .collect(
            Collectors.toMap(
                CVariable::name, local -> machine.memory(addressOf(local, machine, function))));
  }

  private static Map<String, Integer> addresses(Lc4Machine machine, CFunction function) {
    List<CVariable> all = new ArrayList<>(function.variables());
    all.addAll(function.file().variables());
    return all.stream()
        .collect(Collectors.toMap(CVariable::name, each -> addressOf(each, machine, function)));
  }

  private static int addressOf(CVariable variable, Lc4Machine machine, CFunction function) {
    ValueLocation home = variable.home().orElseThrow();
    int base =
        function.frameAt(machine.pc()).orElseThrow().base(machine.register(5), machine.register(6));
    return home instanceof ValueLocation.InFrame slot
        ? base + slot.offset()
        : ((ValueLocation.Absolute) home).address();
  }
}
