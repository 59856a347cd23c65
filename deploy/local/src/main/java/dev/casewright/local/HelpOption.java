package dev.casewright.local;

import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** {@code --help}, without the {@code --version} that picocli's own mixin brings. */
public final class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;
}
