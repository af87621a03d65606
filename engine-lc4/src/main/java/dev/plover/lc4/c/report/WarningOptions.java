package dev.plover.lc4.c.report;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.support.Spelling;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which warnings are given, and which are errors, as gcc's options set them. Immutable. */
public final class WarningOptions {
  /** Every warning is given, and none is an error. */
  public static final WarningOptions DEFAULT = new WarningOptions(false, false, Set.of(), Map.of());

  /** As {@code -w}. */
  public static final WarningOptions NONE = new WarningOptions(true, false, Set.of(), Map.of());

  private final boolean silent;
  private final boolean allAreErrors;
  private final Set<CWarning> disabled;

  /** What {@code -Werror=NAME} and {@code -Wno-error=NAME} said, which outranks {@code -Werror}. */
  private final Map<CWarning, Boolean> errors;

  private WarningOptions(
      boolean silent, boolean allAreErrors, Set<CWarning> disabled, Map<CWarning, Boolean> errors) {
    this.silent = silent;
    this.allAreErrors = allAreErrors;
    this.disabled = disabled;
    this.errors = errors;
  }

  /**
   * Returns these options with one more applied.
   *
   * @throws IllegalArgumentException if there is no such option
   */
  public WarningOptions with(String option) {
    return switch (option) {
      case "-w" -> new WarningOptions(true, allAreErrors, disabled, errors);
      case "-Wall", "-Wextra" -> this;
      case "-Werror" -> new WarningOptions(silent, true, disabled, errors);
      case "-Wno-error" -> new WarningOptions(silent, false, disabled, errors);
      default -> withNamed(option);
    };
  }

  private WarningOptions withNamed(String option) {
    checkArgument(option.startsWith("-W"), "'%s' is not -w, and does not start with -W", option);
    boolean on = !option.startsWith("-Wno-");
    String rest = option.substring((on ? "-W" : "-Wno-").length());
    boolean aboutErrors = rest.startsWith("error=");
    Set<CWarning> newDisabled = EnumSet.noneOf(CWarning.class);
    newDisabled.addAll(disabled);
    Map<CWarning, Boolean> newErrors = new EnumMap<>(CWarning.class);
    newErrors.putAll(errors);
    for (CWarning warning : named(aboutErrors ? rest.substring("error=".length()) : rest)) {
      if (aboutErrors) {
        newErrors.put(warning, on);
      }
      if (on) {
        newDisabled.remove(warning);
      } else if (!aboutErrors) {
        newDisabled.add(warning);
      }
    }
    return new WarningOptions(silent, allAreErrors, newDisabled, newErrors);
  }

  /** Returns the warnings that a name stands for: its own, and those that gcc groups under it. */
  private static List<CWarning> named(String name) {
    List<CWarning> warnings = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (CWarning warning : CWarning.values()) {
      names.add(warning.code());
      if (name.equals(warning.code()) || name.equals(groupOf(warning))) {
        warnings.add(warning);
      }
    }
    checkArgument(
        !warnings.isEmpty(), "no warning is named '%s'%s", name, Spelling.didYouMean(name, names));
    return warnings;
  }

  private static String groupOf(CWarning warning) {
    return switch (warning) {
      case MAYBE_UNINITIALIZED -> CWarning.UNINITIALIZED.code();
      case DANGLING_ELSE -> CWarning.PARENTHESES.code();
      default -> warning.code().startsWith("unused-") ? "unused" : warning.code();
    };
  }

  /** Returns whether {@code -w} was given, so that looking for warnings would be wasted. */
  public boolean isSilent() {
    return silent;
  }

  public boolean isEnabled(CWarning warning) {
    return !silent && !disabled.contains(warning);
  }

  public boolean isError(CWarning warning) {
    return errors.getOrDefault(warning, allAreErrors);
  }
}
