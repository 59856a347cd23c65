package dev.casewright.qa.bench;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.YamlText;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import java.io.IOException;
import java.util.Map;

/** The table of what it costs to draw a shapes puzzle, and to keep all that goes with the shipped rules. */
public record ShapesRows(Jmh jmh) {
    /** Enough to reach every share of a rule's mix. */
    private static final int DRAWS_OF_EACH = 50;

    /** Prints the bytes that the rules keep. Their tables last as long as the JVM, so this needs a new one. */
    public static void main(String[] args) {
        // The parsers and the index of each jar are there without any rule.
        Json.text(YamlText.parse("a: b"));
        Roles.load(Drawer.class);
        long before = NewJvm.heapInUse();
        for (NamedRule rule : Rulebook.shipped().all()) {
            use(rule.id());
        }
        System.out.println(NewJvm.heapInUse() - before);
    }

    void print() throws IOException, InterruptedException {
        Jmh.Timing ours = jmh.time(Sampling.class, "whole", Map.of());
        Jmh.Timing baseline = jmh.time(Sampling.class, "baseline", Map.of());
        long heap = Long.parseLong(NewJvm.outputOf(ShapesRows.class));
        Table.begin("Drawing a shapes puzzle", "Work", "Figure", "Goal");
        Table.row("Draw a record", ours.toString(), "under 1 ms");
        Table.row("The examples alone, by rejection and pruning", baseline.toString(), "");
        Table.row("Heap held for the 27 rules", Table.decimal(heap / 1e6, 1) + " MB", "under 8 MB");
    }

    private static void use(String rule) {
        String kind = ShapesRecord.KIND;
        Drawer drawer = Roles.load(Drawer.class).of(kind);
        for (int candidate = 1; candidate < DRAWS_OF_EACH; candidate++) {
            drawer.draw(Json.object().put("rule", rule), "heap", candidate);
        }
        PuzzleRecord record = drawer.draw(Json.object().put("rule", rule), "heap", 0);
        Roles.load(Certifier.class).of(kind).objection(record).ifPresent(objection -> {
            throw new IllegalStateException(objection);
        });
        Referee referee = Roles.load(Referee.class).of(kind);
        Referee.Setup setup = referee.setUp(record, Field.root(Json.object()), false);
        Roles.load(Assessor.class)
                .of(kind)
                .measure(referee.resume(record, setup.ledger(), Board.EMPTY).position());
    }
}
