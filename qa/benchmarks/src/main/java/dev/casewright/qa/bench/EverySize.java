package dev.casewright.qa.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Roles;
import dev.casewright.logic.generate.PuzzleSpec;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.mystery.casefile.CaseRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Draws every size and grade that is offered, with and without a story, and reports the slowest draws. */
record EverySize(Launcher launcher, boolean quick) {
    void print() throws IOException, InterruptedException {
        int seeds = quick ? 2 : 5;
        Drawer drawer = Roles.load(Drawer.class).of(CaseRecord.KIND);
        // Loading the classes would otherwise be charged to the first size.
        drawer.draw(Json.object(), "warm-up", 0);
        Table.begin(
                "Every size and grade, the slowest of " + seeds + " seeds",
                "Grade",
                "Story",
                "Sizes",
                "Slowest size",
                "Its slowest draw",
                "That size from a cold command",
                "Goal");
        for (boolean story : List.of(false, true)) {
            for (Grade grade : Pool.GRADES) {
                List<Draw> draws = offered(grade, story).stream()
                        .map(spec -> slowest(drawer, spec, seeds))
                        .toList();
                Draw worst = Collections.max(draws, Comparator.comparingDouble(Draw::millis));
                PuzzleSpec spec = worst.spec();
                double cold = Launcher.secondsFor(launcher.generate(
                        List.of(),
                        "--size " + spec.size() + " --categories " + spec.categories() + " --grade " + grade.label()
                                + (story ? "" : " --no-story")));
                Table.row(
                        grade.label(),
                        story ? "yes" : "no",
                        String.valueOf(draws.size()),
                        spec.size() + " by " + spec.categories(),
                        Table.whole(worst.millis()) + " ms",
                        Table.whole(cold * 1e3) + " ms",
                        "1,000 ms");
            }
        }
    }

    private static List<PuzzleSpec> offered(Grade grade, boolean story) {
        List<PuzzleSpec> specs = new ArrayList<>();
        for (int size = PuzzleSpec.MIN_SIZE; size <= PuzzleSpec.MAX_SIZE; size++) {
            for (int categories = PuzzleSpec.MIN_CATEGORIES; categories <= PuzzleSpec.MAX_CATEGORIES; categories++) {
                ifOffered(Json.object()
                                .put("size", size)
                                .put("categories", categories)
                                .put("grade", grade.label())
                                .put("story", story))
                        .ifPresent(specs::add);
            }
        }
        return specs;
    }

    private static Optional<PuzzleSpec> ifOffered(JsonNode options) {
        try {
            return Optional.of(PuzzleSpec.read(Field.root(options)));
        } catch (BadInputException refused) {
            return Optional.empty();
        }
    }

    private static Draw slowest(Drawer drawer, PuzzleSpec spec, int seeds) {
        long slowest = 0;
        for (int candidate = 0; candidate < seeds; candidate++) {
            long began = System.nanoTime();
            drawer.draw(spec.toJson(), "benchmark", candidate);
            slowest = Math.max(slowest, System.nanoTime() - began);
        }
        return new Draw(spec, slowest / 1e6);
    }

    private record Draw(PuzzleSpec spec, double millis) {}
}
