package dev.casewright.cli;

import dev.casewright.cli.console.Text;
import dev.casewright.input.BadInputException;
import dev.casewright.kinds.Studio;
import dev.casewright.shapes.puzzle.Grade;
import dev.casewright.shapes.puzzle.ShapesOptions;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.rule.NamedRule;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code generate shapes}. */
@Command(
        name = "shapes",
        description = "Draws rows of shapes that just one rule fits, and keeps the puzzles that match a filter.")
final class GenerateShapes implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    MiningFlags common = new MiningFlags();

    @Mixin
    ShapesFlags flags = new ShapesFlags();

    @Option(
            names = "--list-rules",
            description =
                    "Lists the rules that the other options allow, with how many rows fit each, and draws nothing.")
    boolean listRules;

    GenerateShapes(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Mining mining = new Mining(common, ShapesRecord.KIND, terminal);
        ShapesOptions options = flags.options(terminal);
        if (listRules) {
            terminal.print(common.json ? lines(options.choices()) : table(options.choices()));
            return Exit.DONE;
        }
        try {
            return mining.run(
                    new Press(ShapesRecord.KIND, options.toJson(), mining.seed(), Studio.BARE),
                    EnumSet.of(View.BOARD),
                    new Mining.Voice() {});
        } catch (BadInputException e) {
            throw ShapesFlags.asTyped(e);
        }
    }

    private static String lines(List<NamedRule> rules) {
        return rules.stream()
                .map(rule -> ShapesRecord.describe(rule)
                        .put("rows", rule.rule().rows().count())
                        .toString())
                .collect(Collectors.joining("\n"));
    }

    private static String table(List<NamedRule> rules) {
        int width = rules.stream().mapToInt(rule -> rule.id().length()).reduce(2, Math::max);
        String columns = "%-" + width + "s  %9s  %-12s  ";
        StringBuilder table = new StringBuilder(columns.formatted("Id", "Rows", "Grades") + "Rule");
        for (NamedRule rule : rules) {
            String rows = String.format(Locale.ROOT, "%,d", rule.rule().rows().count());
            String grades = Grade.allOf(rule).stream().map(Grade::label).collect(Collectors.joining(", "));
            table.append('\n')
                    .append(Text.hang(
                            columns.formatted(rule.id(), rows, grades),
                            rule.rule().text()));
        }
        return table.toString();
    }
}
