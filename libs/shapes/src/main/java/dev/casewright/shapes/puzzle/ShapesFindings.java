package dev.casewright.shapes.puzzle;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Examiner;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which rules fit an author's examples, and what to change if that isn't one. JSON numbers examples from 0, text from 1. */
record ShapesFindings(
        Evidence evidence, Rulebook rulebook, @Nullable Rule rival, boolean withSteps) implements Examiner.Findings {

    @Override
    public boolean passes() {
        return evidence.fitting().size() == 1 && (rival == null || broken(rival).isEmpty());
    }

    @Override
    public ObjectNode json() {
        List<NamedRule> fitting = evidence.fitting();
        ObjectNode json =
                Json.object().put("verdict", fitting.isEmpty() ? "none" : fitting.size() == 1 ? "unique" : "multiple");
        json.putArray("rules")
                .addAll(fitting.stream().map(ShapesRecord::describe).toList());
        if (fitting.isEmpty()) {
            json.set("conflict", numbers(evidence.conflict()));
            ArrayNode nearest = json.putArray("nearest");
            evidence.nearest()
                    .forEach(it -> nearest.add(ShapesRecord.describe(it.rule()).set("broken", numbers(it.broken()))));
        } else if (fitting.size() == 1) {
            json.put("rule", fitting.get(0).id())
                    .put("grade", grade(fitting.get(0)))
                    .set("redundant", numbers(evidence.redundant()));
        } else {
            json.putArray("suggestion")
                    .addAll(suggestion(fitting).stream().map(Example::toJson).toList());
        }
        if (withSteps) {
            json.set("steps", steps());
        }
        if (rival != null) {
            json.putObject("check").put("holds", broken(rival).isEmpty()).set("broken", numbers(broken(rival)));
        }
        return json;
    }

    @Override
    public String text() {
        List<NamedRule> fitting = evidence.fitting();
        List<String> lines = new ArrayList<>(
                fitting.isEmpty() ? none() : fitting.size() == 1 ? unique(fitting.get(0)) : multiple(fitting));
        if (withSteps) {
            lines.add("Steps:");
            evidence.steps().forEach(step -> lines.add("  " + step));
        }
        if (rival != null) {
            lines.add(
                    broken(rival).isEmpty()
                            ? "The answer agrees with every example."
                            : "The answer goes against these examples:");
            lines.addAll(quoted(broken(rival)));
        }
        return String.join("\n", lines) + "\n";
    }

    private List<String> unique(NamedRule rule) {
        List<String> lines = new ArrayList<>(List.of("Exactly one rule fits:", named(rule), "Grade: " + grade(rule)));
        List<Integer> redundant = evidence.redundant();
        lines.add(
                redundant.isEmpty()
                        ? "Every example is needed."
                        : "Any one of these examples can go, though perhaps not all together:");
        lines.addAll(quoted(redundant));
        return lines;
    }

    private List<String> multiple(List<NamedRule> fitting) {
        List<String> lines = new ArrayList<>(List.of(fitting.size() + " rules fit:"));
        fitting.forEach(rule -> lines.add(named(rule)));
        lines.add("To leave only " + fitting.get(0).id() + ", add:");
        suggestion(fitting).forEach(example -> lines.add("  " + labelled(example)));
        return lines;
    }

    private List<String> none() {
        List<String> lines = new ArrayList<>(List.of("No rule fits. These examples are enough to rule them all out:"));
        lines.addAll(quoted(evidence.conflict()));
        lines.add("The nearest:");
        for (Evidence.Standing near : evidence.nearest()) {
            lines.add(named(near.rule()) + " (against example" + (near.broken().size() == 1 ? " " : "s ")
                    + near.broken().stream().map(i -> String.valueOf(i + 1)).collect(Collectors.joining(", ")) + ")");
        }
        return lines;
    }

    /** Simple examples that leave only the first of these rules. Each is needed, though fewer might do. */
    private static List<Example> suggestion(List<NamedRule> fitting) {
        Rule kept = fitting.get(0).rule();
        List<Rule> others = fitting.stream().skip(1).map(NamedRule::rule).toList();
        List<Example> added = new ArrayList<>();
        for (Rule other : others) {
            if (Evidence.broken(added, other).isEmpty()) {
                Row row = kept.counterexample(other).orElseThrow();
                added.add(new Example(row, kept.rows().has(row)));
            }
        }
        for (int i = added.size() - 1; i >= 0; i--) {
            Example left = added.remove(i);
            if (others.stream().anyMatch(other -> Evidence.broken(added, other).isEmpty())) {
                added.add(i, left);
            }
        }
        return added;
    }

    private ArrayNode steps() {
        ArrayNode steps = Json.array();
        List<String> texts = evidence.steps();
        for (int i = 0; i < texts.size(); i++) {
            ArrayNode out = steps.addObject()
                    .put("example", i)
                    .put("text", texts.get(i))
                    .putArray("rulesOut");
            evidence.firstRuledOutBy(i).forEach(rule -> out.add(rule.id()));
        }
        return steps;
    }

    private List<Integer> broken(Rule rule) {
        return Evidence.broken(evidence.examples(), rule);
    }

    private String grade(NamedRule rule) {
        return new ShapesRecord(evidence.examples(), rule, rulebook).grade().label();
    }

    private List<String> quoted(List<Integer> numbers) {
        return numbers.stream()
                .map(i -> "  " + (i + 1) + ". " + labelled(evidence.examples().get(i)))
                .toList();
    }

    private static String labelled(Example example) {
        return (example.fits() ? "yes: " : "no: ") + example.row().words();
    }

    private static String named(NamedRule rule) {
        return "  " + rule.id() + ": " + rule.name();
    }

    private static ArrayNode numbers(List<Integer> numbers) {
        ArrayNode json = Json.array();
        numbers.forEach(json::add);
        return json;
    }
}
