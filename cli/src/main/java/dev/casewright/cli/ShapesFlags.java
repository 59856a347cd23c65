package dev.casewright.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.shapes.puzzle.ShapesOptions;
import dev.casewright.shapes.rule.Rulebook;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a shapes puzzle is to be. */
final class ShapesFlags {
    @Option(names = "--rule", paramLabel = "ID", description = "The rule to hide, such as s12. Default: any.")
    @Nullable
    String rule;

    @Option(
            names = "--rules",
            paramLabel = "FILE",
            description = "Rules of your own, which join the shipped ones. Each line is an id, a colon and a rule.")
    @Nullable
    String rules;

    @Option(names = "--grade", paramLabel = "G", description = "easy, medium, hard or expert. Default: any.")
    @Nullable
    String grade;

    /** Reads the rule file, and refuses options that can't be met. */
    ShapesOptions options(Terminal terminal) {
        try {
            ObjectNode json = Json.object()
                    .put("grade", grade)
                    .put("rule", rule)
                    .put("rules", rules == null ? null : Source.text(rules, terminal, Rulebook.LONGEST_FILE));
            return ShapesOptions.read(Field.root(json));
        } catch (BadInputException e) {
            throw asTyped(e);
        }
    }

    /** The same fault, with its place as it was typed: {@code --rules, line 2} for {@code rules, line 2}. */
    static BadInputException asTyped(BadInputException fault) {
        return fault.place().matches("(grade|rules?)\\b.*")
                ? new BadInputException("--" + fault.place(), fault.reason())
                : fault;
    }
}
