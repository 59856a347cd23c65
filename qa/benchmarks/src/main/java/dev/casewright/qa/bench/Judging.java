package dev.casewright.qa.bench;

import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Judges the text of each shipped rule while the next is the hidden one. */
@State(Scope.Thread)
public class Judging {
    private static final int RULES = 27;
    /** Each statement tells four colours apart at every position, so few lines of its bit set are shared. */
    private static final String SLOWEST =
            String.join(" and ", Collections.nCopies(10, "has more red or blue than black star or green"));

    private final List<Rule> rules =
            Rulebook.shipped().all().stream().map(NamedRule::rule).toList();

    @Benchmark
    @OperationsPerInvocation(RULES)
    public void bitSets(Blackhole sink) {
        for (int i = 0; i < RULES; i++) {
            sink.consume(Rule.parse(rules.get(i).text()).counterexample(hidden(i)));
        }
    }

    /** The mean in microseconds. One pass takes seconds, which is too long for JMH's many iterations. */
    double rowByRow() {
        long start = System.nanoTime();
        for (int i = 0; i < RULES; i++) {
            Rule stated = Rule.parse(rules.get(i).text());
            Optional<Row> found =
                    RowSet.where(stated::test).xor(hidden(i).rows()).simplest();
            if (!found.equals(rules.get(i).counterexample(hidden(i)))) {
                throw new IllegalStateException("the two ways of judging disagree on: " + stated);
            }
        }
        return (System.nanoTime() - start) / 1e3 / RULES;
    }

    @Benchmark
    public Optional<Row> slowest() {
        return Rule.parse(SLOWEST).counterexample(hidden(0));
    }

    private Rule hidden(int stated) {
        return rules.get((stated + 1) % RULES);
    }
}
