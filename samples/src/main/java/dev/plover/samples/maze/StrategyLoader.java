package dev.plover.samples.maze;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.maze.Mazes;
import dev.plover.samples.cli.FileErrors;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.UsageException;
import dev.plover.samples.cli.Workspace;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Finds a strategy by its name: a built-in one, or a class on the user's own class path. */
final class StrategyLoader {
  static final ImmutableList<GuideStrategy> BUILT_IN =
      ImmutableList.of(Mazes.textbook(), Mazes.mapping(), Mazes.wallFollower(), Mazes.floodFill());

  @Option(
      names = "--class-path",
      paramLabel = "PATH",
      description = "The folders and jars that hold strategies of your own, as for java -cp.")
  String classPath = "";

  /** A class comes first, so that one called {@code Map} is not taken as short for mapping. */
  GuideStrategy load(Host host, String name) {
    Optional<GuideStrategy> exact =
        BUILT_IN.stream().filter(each -> each.name().equals(name)).findAny();
    if (exact.isPresent()) {
      return exact.get();
    }
    try {
      return instantiate(Class.forName(name, /* initialize= */ false, classLoader(host)));
    } catch (ClassNotFoundException noSuchClass) {
      return abbreviated(name);
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      throw new UsageException("making a " + name + " failed: " + e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new UsageException(
          name + " must be a concrete class with a constructor that takes nothing");
    } catch (LinkageError e) {
      throw new UsageException("cannot load " + name + ": " + e);
    }
  }

  /** A class goes by its own name, since students who copy an example all keep its strategy's. */
  static String labelOf(GuideStrategy strategy) {
    return BUILT_IN.contains(strategy) ? strategy.name() : strategy.getClass().getName();
  }

  private static GuideStrategy instantiate(Class<?> type) throws ReflectiveOperationException {
    if (!GuideStrategy.class.isAssignableFrom(type)) {
      throw new UsageException(
          type.getName() + " does not implement " + GuideStrategy.class.getName());
    }
    var constructor = type.asSubclass(GuideStrategy.class).getDeclaredConstructor();
    constructor.trySetAccessible();
    return constructor.newInstance();
  }

  private static GuideStrategy abbreviated(String name) {
    try {
      return Converters.choose(name, BUILT_IN, GuideStrategy::name);
    } catch (TypeConversionException e) {
      throw new UsageException(
          "--strategy: " + e.getMessage() + "; no class on --class-path has that name either");
    }
  }

  /** The loader stays open, since a strategy loads its other classes as it runs. */
  private ClassLoader classLoader(Host host) {
    List<URL> entries = new ArrayList<>();
    for (String entry : Splitter.on(File.pathSeparatorChar).omitEmptyStrings().split(classPath)) {
      Path typed = Workspace.pathOf(entry);
      try {
        entries.add(host.files().resolve(typed).toRealPath().toUri().toURL());
      } catch (IOException e) {
        throw FileErrors.cannot("read", typed, e);
      }
    }
    return new URLClassLoader(entries.toArray(URL[]::new), StrategyLoader.class.getClassLoader());
  }
}
