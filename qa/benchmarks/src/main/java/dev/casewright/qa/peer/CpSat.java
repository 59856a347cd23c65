package dev.casewright.qa.peer;

import com.google.ortools.Loader;
import com.google.ortools.sat.SatParameters;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** One way to use CP-SAT, always with one worker. */
public record CpSat(Set<Choice> choices) implements Peer {
    public static final CpSat BEST = new CpSat(EnumSet.of(Choice.ANCHORED, Choice.ENUMERATION));

    static {
        Loader.loadNativeLibraries();
    }

    /** The best, and each way of differing from it in one respect. */
    public static List<CpSat> trials() {
        List<CpSat> all = new ArrayList<>(List.of(BEST));
        for (Choice choice : Choice.values()) {
            Set<Choice> others = EnumSet.copyOf(BEST.choices);
            if (!others.remove(choice)) {
                others.add(choice);
            }
            all.add(new CpSat(others));
        }
        return all;
    }

    @Override
    public List<Solution> twoSolutions(Puzzle puzzle) {
        CpSatModel model = new CpSatModel(puzzle, has(Choice.ANCHORED) ? Comparison.busiestCategory(puzzle) : 0);
        puzzle.clues().forEach(model::require);
        SatParameters settings = SatParameters.newBuilder()
                .setNumWorkers(1)
                .setCatchSigintSignal(false)
                .setEnumerateAllSolutions(has(Choice.ENUMERATION))
                .setCpModelPresolve(has(Choice.PRESOLVE))
                .setCpModelProbingLevel(has(Choice.PROBING) ? 2 : 0)
                .setLinearizationLevel(has(Choice.LINEARISATION) ? 1 : 0)
                .setSymmetryLevel(has(Choice.SYMMETRY) ? 2 : 0)
                .setUseSatInprocessing(has(Choice.INPROCESSING))
                .build();
        return has(Choice.ENUMERATION) ? model.enumerateTwo(settings) : model.solveTwice(settings);
    }

    private boolean has(Choice choice) {
        return choices.contains(choice);
    }

    /** What can be switched on. All but the first two are the solver's own stages, at their default levels. */
    public enum Choice {
        /** Rows are numbered by the category that most clues look into, and not by the first. */
        ANCHORED,
        /** One search lists solutions. Otherwise there are two, with the first solution banned in between. */
        ENUMERATION,
        PRESOLVE,
        PROBING,
        LINEARISATION,
        SYMMETRY,
        INPROCESSING
    }
}
