package dev.casewright.qa.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Roles;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.advice.Position;
import dev.casewright.mystery.board.Findings;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Proves medium 5 by 4 cases, and measures boards on which the first half of the proof has been marked. */
@State(Scope.Thread)
public class Explaining {
    private final Assessor assessor = Roles.load(Assessor.class).of(CaseRecord.KIND);
    private final List<Puzzle> puzzles = new ArrayList<>();
    private final List<JsonNode> positions = new ArrayList<>();

    @Setup
    public void play() {
        Drawer drawer = Roles.load(Drawer.class).of(CaseRecord.KIND);
        JsonNode options = Json.object().put("size", 5).put("categories", 4).put("grade", "medium");
        for (int number = 0; number < Pool.PUZZLES; number++) {
            CaseRecord record = CaseRecord.of(drawer.draw(options, "benchmark", number));
            puzzles.add(record.puzzle());
            positions.add(halfPlayed(record.puzzle(), record.layout()).toJson());
        }
    }

    @Benchmark
    @OperationsPerInvocation(Pool.PUZZLES)
    public void prove(Blackhole sink) {
        puzzles.forEach(puzzle -> sink.consume(Prover.prove(puzzle, Budget.standard())));
    }

    @Benchmark
    @OperationsPerInvocation(Pool.PUZZLES)
    public void assess(Blackhole sink) {
        positions.forEach(position -> sink.consume(assessor.measure(position)));
    }

    private static Position halfPlayed(Puzzle puzzle, Layout layout) {
        Proof proof = Prover.prove(puzzle, Budget.UNLIMITED);
        if (!proof.finished() || proof.grade() != Grade.MEDIUM) {
            throw new IllegalStateException("a medium case has no medium proof");
        }
        List<Mark> marks = proof.steps().stream()
                .flatMap(step -> step.concludes().stream())
                .toList();
        List<Mark> claims = marks.subList(0, marks.size() / 2);
        int nodes = puzzle.size() * puzzle.categories().size() + layout.files().size();
        return new Position(puzzle, layout, new Findings(claims, List.of()), nodes, claims.size());
    }
}
