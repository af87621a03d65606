package dev.plover.lc4.machine;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the engine in a class loader that keeps the JIT from defining classes. */
class JitFallbackTest {
  static Stream<Throwable> refusals() {
    return Stream.of(
        new ClassNotFoundException(),
        new SecurityException(),
        new UnsupportedOperationException(),
        new Error("defining classes at run time is not supported"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void goesOnInTheInterpreter(Throwable refusal) throws ReflectiveOperationException {
    Class<?> isolated = new RefusingLoader(refusal).loadClass(HotLoop.class.getName());

    List<?> refused = (List<?>) ((Supplier<?>) isolated.getConstructor().newInstance()).get();

    List<Object> translated = new HotLoop().get();
    assertThat(refused.get(0)).isEqualTo(translated.get(0));
    assertThat(refused.get(1)).isEqualTo(0);
    assertThat(translated.get(1)).isNotEqualTo(0);
  }

  /** Gives the snapshot after a hot loop, and the number of units translated. */
  public static final class HotLoop implements Supplier<List<Object>> {
    @Override
    public List<Object> get() {
      String loop = "LOOP JSR COUNT | JMP LOOP | .FALIGN | COUNT ADD R0, R0, #3 | RET";
      Machine machine = Machines.system(EagerJit.machine(), loop);
      machine.run(300_001);
      machine.run(300_001);
      return List.of(machine.snapshot().toBytes(), Machines.unitCount(machine));
    }
  }

  /** Defines Plover's classes afresh, and throws when they first reach for the bytecode writer. */
  private static final class RefusingLoader extends ClassLoader {
    private final Throwable refusal;

    RefusingLoader(Throwable refusal) {
      super(JitFallbackTest.class.getClassLoader());
      this.refusal = refusal;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith("org.objectweb.asm.")) {
        Throwables.throwIfUnchecked(refusal);
        throw (ClassNotFoundException) refusal;
      } else if (!name.startsWith("dev.plover.")) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
        byte[] bytes = in.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
