package dev.casewright.shapes.puzzle;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.kinds.Examiner;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads examples, from a record or as an author types them, to name the rules that fit. */
public final class ShapesExaminer implements Examiner {
    private static final String YES = "yes";
    private static final String NO = "no";
    private static final List<String> MARKS = List.of(ShapesRecord.EXAMPLES, YES, NO);

    @Override
    public String kind() {
        return ShapesRecord.KIND;
    }

    @Override
    public List<String> marks() {
        return MARKS;
    }

    @Override
    public Question read(Field entry) {
        Field puzzle = entry.get("puzzle").isPresent() ? entry.get("puzzle") : entry;
        puzzle.allowOnly(List.of(ShapesRecord.EXAMPLES, YES, NO, ShapesOptions.RULES, "kind"));
        return new Asked(examples(puzzle), rulebook(entry, puzzle), null);
    }

    /** In the order of the file. */
    private static List<Example> examples(Field puzzle) {
        List<Example> examples = new ArrayList<>();
        for (String name : puzzle.memberNames()) {
            Field list = puzzle.get(name);
            if (MARKS.contains(name) && list.isPresent()) {
                for (Field one : list.list(0, Example.MOST)) {
                    examples.add(
                            name.equals(ShapesRecord.EXAMPLES)
                                    ? Example.read(one, ShapesExaminer::row)
                                    : new Example(row(one), name.equals(YES)));
                }
            }
        }
        if (examples.isEmpty()) {
            throw puzzle.bad("there are no examples; list rows that fit under \"yes\", and others under \"no\"");
        }
        if (examples.size() > Example.MOST) {
            throw puzzle.bad("there are " + examples.size() + " examples; the limit is " + Example.MOST);
        }
        return examples;
    }

    private static Row row(Field row) {
        if (!row.node().isTextual()) {
            return Row.read(row);
        }
        try {
            return Row.parse(row.node().textValue());
        } catch (BadInputException e) {
            throw row.bad(String.valueOf(e.getMessage()));
        }
    }

    private static Rulebook rulebook(Field entry, Field puzzle) {
        Field rules = puzzle.get(ShapesOptions.RULES);
        if (!rules.isPresent()) {
            rules = (entry.node().path("options").isObject() ? entry.get("options") : entry).get(ShapesOptions.RULES);
        }
        return ShapesOptions.rulebook(rules.node().isObject() ? asFile(rules) : rules);
    }

    /** YAML reads the lines of a rule file as an object, unless they follow a bar. */
    private static Field asFile(Field rules) {
        return new Field(
                rules.path(),
                TextNode.valueOf(rules.memberNames().stream()
                        .map(id -> id + ": " + Names.tidy(rules.get(id).text(Rulebook.LONGEST_FILE)))
                        .collect(Collectors.joining("\n"))));
    }

    private record Asked(
            List<Example> examples,
            Rulebook rulebook,
            @Nullable Rule rival) implements Question {
        @Override
        public Question checking(Field answer) {
            Field holder = answer.node().has("answer") ? answer.get("answer") : answer;
            Field rule = holder.node().isTextual() ? holder : holder.get("rule");
            String text = rule.text(Rule.LONGEST);
            // No sentence is one word.
            return new Asked(
                    examples,
                    rulebook,
                    Names.tidy(text).contains(" ")
                            ? sentence(rule, text)
                            : ShapesOptions.ruleIn(rulebook, rule).rule());
        }

        /** The limits on examples and rules keep the work to milliseconds, so it never gives up. */
        @Override
        public Findings examine(boolean withSteps, Duration limit) {
            return new ShapesFindings(new Evidence(examples, rulebook), rulebook, rival, withSteps);
        }

        private static Rule sentence(Field rule, String text) {
            try {
                return Rule.parse(text);
            } catch (BadInputException e) {
                throw rule.bad(String.valueOf(e.getMessage()));
            }
        }
    }
}
