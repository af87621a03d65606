package dev.plover.samples;

import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Prints a line for each thing that a shell script could rely on: every command, option, named
 * value and parameter. {@code .ci/check-commands} runs it on this build's jar and on the last
 * release's, so it may use only what both have.
 */
public final class CommandList {
  private CommandList() {}

  public static void main(String[] args) {
    list("plover", new CommandLine(Plover.class));
  }

  private static void list(String path, CommandLine command) {
    System.out.println(path);
    for (OptionSpec option : command.getCommandSpec().options()) {
      for (String name : option.names()) {
        list(path + " " + name, option);
      }
    }
    for (PositionalParamSpec parameter : command.getCommandSpec().positionalParameters()) {
      System.out.println(path + " takes parameter " + (parameter.index().min() + 1));
      if (parameter.isMultiValue()) {
        System.out.println(path + " takes any number of parameters");
      }
    }
    if (command.getCommandSpec().requiredArgs().stream().noneMatch(ArgSpec::isOption)) {
      System.out.println(path + " requires no option");
    }
    command.getSubcommands().forEach((name, child) -> list(path + " " + name, child));
  }

  private static void list(String path, OptionSpec option) {
    if (option.arity().min() == 0) {
      System.out.println(path);
    }
    if (option.arity().max() > 0) {
      System.out.println(path + " VALUE");
    }
    if (option.type().isEnum()) {
      for (Object value : option.type().getEnumConstants()) {
        System.out.println(path + " " + ((Enum<?>) value).name().toLowerCase(Locale.ROOT));
      }
    }
  }
}
