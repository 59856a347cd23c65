package dev.casewright.qa.bench;

import dev.casewright.logic.generate.ChocoGenerator;
import dev.casewright.logic.generate.GeneratedPuzzle;
import dev.casewright.logic.generate.PuzzleGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Generates minimal 6 by 7 puzzles of every grade, with our search or with Choco's in the same loop. */
@State(Scope.Thread)
public class Generating {
    private static final int PUZZLES = 8;

    @Param({"ours", "choco"})
    public String engine = "ours";

    @Setup
    public void check() {
        for (int number = 0; number < PUZZLES; number++) {
            if (!puzzle(number).equals(ours(number))) {
                throw new IllegalStateException(engine + " led the loop to another puzzle " + number);
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(PUZZLES)
    public void generate(Blackhole sink) {
        for (int number = 0; number < PUZZLES; number++) {
            sink.consume(puzzle(number));
        }
    }

    private GeneratedPuzzle puzzle(int number) {
        return engine.equals("ours")
                ? ours(number)
                : ChocoGenerator.generate(Pool.USUAL.spec(number), Pool.dice(number));
    }

    private static GeneratedPuzzle ours(int number) {
        return PuzzleGenerator.generate(Pool.USUAL.spec(number), Pool.dice(number));
    }
}
