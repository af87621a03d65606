package dev.plover.lc4.link;

import static dev.plover.lc4.link.LibraryResolver.asLabel;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.support.Diagnostics;
import dev.plover.lc4.c.ExternalName;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.WarningOptions;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Lets a name that nothing defines stand for one that differs only in letter case. lcc makes each
 * name a label and the assembler ignores case, so programs that were written for it may do this.
 */
final class CaseAliases {
  private final Map<String, ExternalName> definedInC = new HashMap<>();
  private final LibraryResolver resolver;
  private final WarningOptions warnings;
  private final Diagnostics diagnostics;

  /** From the label of a use to the label that it stands for. */
  private final Map<String, String> aliases = new LinkedHashMap<>();

  CaseAliases(
      Collection<ExternalName> defined,
      LibraryResolver resolver,
      WarningOptions warnings,
      Diagnostics diagnostics) {
    for (ExternalName name : defined) {
      definedInC.putIfAbsent(asLabel(name.name()), name);
    }
    this.resolver = resolver;
    this.warnings = warnings;
    this.diagnostics = diagnostics;
  }

  /** Finds another spelling of an undefined name, and returns whether there is one. */
  boolean resolve(ExternalName use) {
    ExternalName other = definedInC.get(asLabel(use.name()));
    if (other != null && other.function() == use.function()) {
      alias(use, other.label(), "'" + other.name() + "'");
      return true;
    }
    if (other == null && resolver.resolve(use.name())) {
      alias(use, use.name(), "the label " + asLabel(use.name()));
      return true;
    }
    return false;
  }

  private void alias(ExternalName use, String label, String description) {
    if (!label.equalsIgnoreCase(use.label())) {
      aliases.put(use.label(), label);
    }
    if (warnings.isEnabled(CWarning.NAME_CASE)) {
      diagnostics.add(
          use.diagnostic(
              warnings.isError(CWarning.NAME_CASE) ? Severity.ERROR : Severity.WARNING,
              CWarning.NAME_CASE,
              "'"
                  + use.name()
                  + "' is not defined, so it is taken for "
                  + description
                  + ", as under lcc, where labels ignore letter case; spell them alike"));
    }
  }

  /** Returns the address of each alias, once the sections are placed. */
  Map<String, Integer> addresses(MemoryLayout layout) {
    Map<String, Integer> addresses = new LinkedHashMap<>();
    for (Map.Entry<String, String> alias : aliases.entrySet()) {
      // A .CONST has no address. Its alias stays undefined, which the assembler reports.
      layout
          .addressOf(alias.getValue())
          .or(() -> Optional.ofNullable(resolver.imports().get(asLabel(alias.getValue()))))
          .ifPresent(address -> addresses.put(alias.getKey(), address));
    }
    return addresses;
  }
}
