package dev.casewright.qa.bench;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.search.Solver;
import dev.casewright.qa.peer.Choco;
import dev.casewright.qa.peer.CpSat;
import dev.casewright.qa.peer.Peer;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Solves each puzzle of a pool and proves it unique, starting from the puzzle's clues. */
@State(Scope.Thread)
public class Solving {
    @Param
    public Pool pool = Pool.USUAL;

    @Param({"ours", "choco", "cpsat"})
    public String engine = "ours";

    private Peer solver = puzzle -> Solver.solutions(puzzle, 2, Budget.UNLIMITED);
    private List<Puzzle> puzzles = List.of();

    @Setup
    public void check() {
        if (!engine.equals("ours")) {
            solver = engine.equals("choco") ? Choco.BEST : CpSat.BEST;
        }
        puzzles = pool.checkedWith(solver);
    }

    @Benchmark
    @OperationsPerInvocation(Pool.PUZZLES)
    public void solve(Blackhole sink) {
        puzzles.forEach(puzzle -> sink.consume(solver.twoSolutions(puzzle)));
    }
}
