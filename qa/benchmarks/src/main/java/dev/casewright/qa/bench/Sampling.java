package dev.casewright.qa.bench;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.puzzle.ShapesDrawer;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Draws shapes puzzles. Every operation has a new candidate number. */
@State(Scope.Thread)
public class Sampling {
    private static final int FIRST_DRAWS = 1_000;

    private final ShapesDrawer drawer = new ShapesDrawer();
    private final List<Rule> rules =
            Rulebook.shipped().all().stream().map(NamedRule::rule).toList();
    private final Random random = new Random(1);
    private int candidate;

    /** A rule's tables are built once, at its first draws. */
    @Setup
    public void buildTables() {
        while (candidate < FIRST_DRAWS) {
            whole();
        }
    }

    @Benchmark
    public PuzzleRecord whole() {
        return drawer.draw(Json.object(), "benchmark", candidate++);
    }

    @Benchmark
    public List<Example> baseline() {
        Rule hidden = rules.get(candidate++ % rules.size());
        List<Example> examples = new ArrayList<>();
        while (!settle(examples)) {
            Row row = new Row(random.nextInt(Row.COUNT));
            boolean wanted = examples.size() % 2 == 0;
            while (hidden.test(row) != wanted) {
                row = new Row(random.nextInt(Row.COUNT));
            }
            examples.add(new Example(row, wanted));
        }
        for (int i = examples.size() - 1; i >= 0; i--) {
            Example left = examples.remove(i);
            if (!settle(examples)) {
                examples.add(i, left);
            }
        }
        return examples;
    }

    private boolean settle(List<Example> examples) {
        return rules.stream()
                        .filter(rule -> examples.stream().allMatch(it -> rule.test(it.row()) == it.fits()))
                        .count()
                == 1;
    }
}
