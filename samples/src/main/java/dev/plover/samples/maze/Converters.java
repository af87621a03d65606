package dev.plover.samples.maze;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.MazeFormat;
import dev.plover.maze.Mazes;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of the maze commands' options. */
final class Converters {
  /** The value of {@code --size}. */
  record Dimensions(int width, int height) {}

  private Converters() {}

  static final class ToCell implements ITypeConverter<Cell> {
    @Override
    public Cell convert(String text) {
      int[] numbers = pair(text, ",", "ROW,COL, such as 0,15");
      return new Cell(numbers[0], numbers[1]);
    }
  }

  static final class ToDimensions implements ITypeConverter<Dimensions> {
    @Override
    public Dimensions convert(String text) {
      int[] numbers = pair(text, "[xX×]", "WxH, such as 31x17, of at most 100 million cells");
      return new Dimensions(numbers[0], numbers[1]);
    }
  }

  static final class ToStrategy implements ITypeConverter<GuideStrategy> {
    @Override
    public GuideStrategy convert(String text) {
      // A person in a maze has no briefing for flood fill.
      return choose(
          text,
          List.of(Mazes.textbook(), Mazes.mapping(), Mazes.wallFollower()),
          GuideStrategy::name);
    }
  }

  static final class ToAlgorithm implements ITypeConverter<MazeAlgorithm> {
    @Override
    public MazeAlgorithm convert(String text) {
      return choose(text, List.of(MazeAlgorithm.values()), Converters::nameOf);
    }
  }

  static final class ToFormat implements ITypeConverter<MazeFormat> {
    @Override
    public MazeFormat convert(String text) {
      return choose(text, List.of(MazeFormat.values()), Converters::nameOf);
    }
  }

  static final class ToDirection implements ITypeConverter<Direction> {
    @Override
    public Direction convert(String text) {
      return choose(text, List.of(Direction.values()), Converters::nameOf);
    }
  }

  /** Returns a constant's name as it is typed, such as {@code hunt-and-kill}. */
  static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static int[] pair(String text, String separator, String expected) {
    String[] parts = text.split(separator, -1);
    if (parts.length != 2 || !isInt(parts[0].strip()) || !isInt(parts[1].strip())) {
      throw new TypeConversionException("expected " + expected + ", but got '" + text + "'");
    }
    return new int[] {Integer.parseInt(parts[0].strip()), Integer.parseInt(parts[1].strip())};
  }

  private static boolean isInt(String text) {
    return text.matches("-?[0-9]{1,9}");
  }

  /** Accepts a name, with or without its hyphens, or a start or last word that only one has. */
  static <T> T choose(String text, List<T> choices, Function<T, String> naming) {
    String wanted = text.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    T chosen = null;
    int matches = 0;
    for (T choice : choices) {
      String name = naming.apply(choice);
      if (name.replace("-", "").startsWith(wanted) || name.endsWith("-" + wanted)) {
        chosen = choice;
        matches++;
      }
    }
    if (chosen == null || matches > 1) {
      String names = String.join(", ", choices.stream().map(naming).toList());
      throw new TypeConversionException("expected one of " + names + ", but got '" + text + "'");
    }
    return chosen;
  }
}
