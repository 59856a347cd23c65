package dev.casewright.shapes.puzzle;

import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a set of examples says of each rule of a catalogue. Examples are numbered from 0. */
final class Evidence {
    /** A step that rules out more gives just their ids. */
    private static final int MOST_NAMED = 4;

    private final List<Example> examples;
    private final List<Standing> standings;

    Evidence(List<Example> examples, Rulebook rulebook) {
        this.examples = examples;
        standings = rulebook.all().stream()
                .map(rule -> new Standing(rule, broken(examples, rule.rule())))
                .toList();
    }

    static List<Integer> broken(List<Example> examples, Rule rule) {
        List<Integer> broken = new ArrayList<>();
        for (int i = 0; i < examples.size(); i++) {
            if (!examples.get(i).agreesWith(rule)) {
                broken.add(i);
            }
        }
        return broken;
    }

    List<Example> examples() {
        return examples;
    }

    /** The rules that agree with every example. */
    List<NamedRule> fitting() {
        return breaking(0).stream().map(Standing::rule).toList();
    }

    /** The rules that go against just so many examples. */
    List<Standing> breaking(int count) {
        return standings.stream().filter(it -> it.broken().size() == count).toList();
    }

    /** The rules that go against fewest. */
    List<Standing> nearest() {
        return breaking(
                standings.stream().mapToInt(it -> it.broken().size()).min().orElseThrow());
    }

    /** The rules that nothing but this example rules out. */
    List<NamedRule> onlyRuledOutBy(int example) {
        return standings.stream()
                .filter(it -> it.broken().size() == 1 && it.broken().get(0) == example)
                .map(Standing::rule)
                .toList();
    }

    /** The rules that this example is the first to rule out. */
    List<NamedRule> firstRuledOutBy(int example) {
        return standings.stream()
                .filter(it -> !it.broken().isEmpty() && it.broken().get(0) == example)
                .map(Standing::rule)
                .toList();
    }

    /** The examples of which any one could go, and no further rule would fit. */
    List<Integer> redundant() {
        return numbers().stream().filter(i -> onlyRuledOutBy(i).isEmpty()).toList();
    }

    /** When no rule fits: some examples that no rule fits either, of which none can be spared. */
    List<Integer> conflict() {
        List<Integer> kept = new ArrayList<>(numbers());
        for (Integer example : numbers()) {
            kept.remove(example);
            if (standings.stream().anyMatch(it -> Collections.disjoint(it.broken(), kept))) {
                kept.add(example);
            }
        }
        return kept;
    }

    /** How many rules agree with all the examples that have this label. */
    int fittingAll(boolean fits) {
        return (int) standings.stream()
                .filter(it ->
                        it.broken().stream().noneMatch(i -> examples.get(i).fits() == fits))
                .count();
    }

    /** Each example in turn, with the rules that it rules out. */
    List<String> steps() {
        List<String> steps = new ArrayList<>();
        int left = standings.size();
        for (int i : numbers()) {
            List<NamedRule> out = firstRuledOutBy(i);
            left -= out.size();
            Example example = examples.get(i);
            steps.add("Example " + (i + 1) + " (" + example.row().words() + ") "
                    + (example.fits() ? "fits" : "doesn't fit") + ", which rules out "
                    + listed(out)
                    + ". That leaves " + (left == 1 ? "1 rule." : left + " rules."));
        }
        return steps;
    }

    private static String listed(List<NamedRule> rules) {
        return rules.isEmpty()
                ? "nothing more"
                : rules.stream()
                        .map(rule -> rules.size() > MOST_NAMED ? rule.id() : rule.id() + " (" + rule.name() + ")")
                        .collect(Collectors.joining(", "));
    }

    private List<Integer> numbers() {
        return IntStream.range(0, examples.size()).boxed().toList();
    }

    /** A rule, and the examples that it goes against. */
    record Standing(NamedRule rule, List<Integer> broken) {}
}
