package dev.casewright.qa.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Roles;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.generate.GeneratedPuzzle;
import dev.casewright.logic.generate.PuzzleGenerator;
import dev.casewright.logic.generate.PuzzleSpec;
import dev.casewright.logic.search.Solver;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.qa.peer.MatchingFilter;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Draws bare 8 by 2 records and writes them as JSON text. Every operation has a new candidate number. */
@State(Scope.Thread)
public class Recording {
    private static final int SIZE = 8;
    private static final int CHECKED = 10;

    private final Drawer drawer = Roles.load(Drawer.class).of(CaseRecord.KIND);
    private final JsonNode options =
            Json.object().put("size", SIZE).put("categories", 2).put("story", false);
    private final PuzzleSpec spec = PuzzleSpec.read(Field.root(options));
    private final MatchingFilter filter = new MatchingFilter(SIZE);
    private int candidate;

    @Setup
    public void check() {
        for (int number = 0; number < CHECKED; number++) {
            GeneratedPuzzle drawn = filter.draw(Pool.dice(number));
            if (!Solver.solutions(drawn.puzzle(), 2, Budget.UNLIMITED).equals(List.of(drawn.solution()))
                    || !Solver.spareClues(drawn.puzzle(), Budget.UNLIMITED).isEmpty()) {
                throw new IllegalStateException("the baseline's puzzle " + number + " is not unique and minimal");
            }
        }
    }

    @Benchmark
    public String whole() {
        return Json.text(drawer.draw(options, "benchmark", candidate++));
    }

    @Benchmark
    public GeneratedPuzzle engineAlone() {
        return PuzzleGenerator.generate(spec, Pool.dice(candidate++));
    }

    @Benchmark
    public String baseline() {
        GeneratedPuzzle drawn = filter.draw(Pool.dice(candidate++));
        return Json.text(
                List.of(PuzzleWriter.puzzle(drawn.puzzle()), PuzzleWriter.solution(drawn.puzzle(), drawn.solution())));
    }
}
