package dev.casewright.cli.browse;

import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import picocli.CommandLine;

/**
 * The {@code generate} command, for use inside the shell.
 *
 * @param sources its subcommands, by name
 * @param command runs it with the words that follow its name, and gives its exit status
 */
public record Generator(Map<String, CommandLine> sources, ToIntFunction<List<String>> command) {}
