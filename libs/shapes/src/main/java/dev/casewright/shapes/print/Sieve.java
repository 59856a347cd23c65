package dev.casewright.shapes.print;

import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.rule.NamedRule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way to the answer with a pencil: take the row that crosses off the most rules, and then the next such row. */
final class Sieve {
    private final List<Pass> passes = new ArrayList<>();

    /** {@code row} counts from 1, as on the page. */
    private record Pass(int row, boolean fits, List<NamedRule> crossed, List<NamedRule> left) {}

    Sieve(ShapesRecord record) {
        List<NamedRule> standing = record.rulebook().all();
        for (Pass pass = best(record.examples(), standing); pass != null; pass = best(record.examples(), pass.left())) {
            passes.add(pass);
        }
    }

    /** The last one names a row but not what it leaves, so none gives the answer. */
    List<String> hints() {
        List<String> hints = new ArrayList<>();
        for (int i = 0; i < passes.size(); i++) {
            Pass pass = passes.get(i);
            String next = "row " + pass.row() + ", which crosses off "
                    + (pass.left().size() == 1 ? "all but one" : pass.crossed().size()) + " of them.";
            hints.add(
                    i == 0
                            ? "Try each rule on " + next
                            : "That leaves " + ids(passes.get(i - 1).left()) + ". Try these on " + next);
        }
        return hints;
    }

    List<String> findings() {
        return passes.stream()
                .map(pass -> "Row " + pass.row() + (pass.fits() ? " fits" : " doesn't fit") + ", which crosses off "
                        + ids(pass.crossed()) + ".")
                .toList();
    }

    /** Null once no row crosses anything off. */
    private static @Nullable Pass best(List<Example> examples, List<NamedRule> standing) {
        Pass best = null;
        for (int i = 0; i < examples.size(); i++) {
            Example example = examples.get(i);
            List<NamedRule> crossed = new ArrayList<>();
            List<NamedRule> left = new ArrayList<>();
            standing.forEach(rule -> (rule.rule().test(example.row()) == example.fits() ? left : crossed).add(rule));
            if (crossed.size() > (best == null ? 0 : best.crossed().size())) {
                best = new Pass(i + 1, example.fits(), crossed, left);
            }
        }
        return best;
    }

    private static String ids(List<NamedRule> rules) {
        List<String> ids = rules.stream().map(NamedRule::id).toList();
        int last = ids.size() - 1;
        return last < 1 ? String.join("", ids) : String.join(", ", ids.subList(0, last)) + " and " + ids.get(last);
    }
}
