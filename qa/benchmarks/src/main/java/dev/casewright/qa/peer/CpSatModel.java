package dev.casewright.qa.peer;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverSolutionCallback;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.Literal;
import com.google.ortools.sat.SatParameters;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A puzzle in CP-SAT, all in clauses: one Boolean for each item and row. */
final class CpSatModel extends PeerModel<Literal> {
    private final CpModel model = new CpModel();
    private final Literal yes = model.trueLiteral();
    private final Literal no = yes.not();
    private final Literal[][] inRow;
    private final Map<Integer, List<Literal>> partners = new HashMap<>();

    CpSatModel(Puzzle puzzle, int anchor) {
        super(puzzle, anchor);
        inRow = new Literal[items()][size];
        for (int item = 0; item < inRow.length; item++) {
            int index = item % size;
            if (item / size == anchor) {
                Arrays.setAll(inRow[item], row -> row == index ? yes : no);
            } else {
                Arrays.setAll(inRow[item], row -> model.newBoolVar(""));
                model.addExactlyOne(inRow[item]);
            }
        }
        for (int line = 0; line < inRow.length; line++) {
            int row = line % size;
            int first = line - row;
            if (line / size != anchor) {
                Literal[] column = new Literal[size];
                Arrays.setAll(column, index -> inRow[first + index][row]);
                model.addExactlyOne(column);
            }
        }
    }

    List<Solution> enumerateTwo(SatParameters settings) {
        List<Solution> found = new ArrayList<>();
        CpSolverSolutionCallback collector = new CpSolverSolutionCallback() {
            @Override
            public void onSolutionCallback() {
                found.add(read(this::booleanValue));
                if (found.size() == 2) {
                    stopSearch();
                }
            }
        };
        solver(settings).solve(model, collector);
        return found;
    }

    List<Solution> solveTwice(SatParameters settings) {
        List<Solution> found = new ArrayList<>();
        CpSolver solver = solver(settings);
        while (found.size() < 2 && solver.solve(model) == CpSolverStatus.OPTIMAL) {
            found.add(read(solver::booleanValue));
            requireAny(Stream.of(inRow)
                    .flatMap(Stream::of)
                    .filter(solver::booleanValue)
                    .map(Literal::not)
                    .toList());
        }
        return found;
    }

    @Override
    void requireTogether(Item a, Item b, boolean together) {
        for (int row = 0; row < size; row++) {
            Literal other = inRow[number(b)][row];
            clause(inRow[number(a)][row].not(), together ? other : other.not());
            if (together) {
                clause(inRow[number(a)][row], other.not());
            }
        }
    }

    @Override
    void require(Comparison comparison) {
        enforce(comparison, yes, true);
    }

    @Override
    void requireAny(List<Literal> parts) {
        List<Literal> open = new ArrayList<>(parts.size());
        for (Literal part : parts) {
            if (part.getIndex() == yes.getIndex()) {
                return;
            } else if (part.getIndex() != no.getIndex()) {
                open.add(part);
            }
        }
        model.addBoolOr(open);
    }

    @Override
    void requireOne(List<Literal> parts) {
        model.addExactlyOne(parts);
    }

    @Override
    Literal newTogether(Item a, Item b) {
        if (a.category() == b.category()) {
            return a.equals(b) ? yes : no;
        } else if (a.category() == anchor) {
            return inRow[number(b)][a.index()];
        } else if (b.category() == anchor) {
            return inRow[number(a)][b.index()];
        }
        Literal together = model.newBoolVar("");
        for (int row = 0; row < size; row++) {
            Literal x = inRow[number(a)][row];
            Literal y = inRow[number(b)][row];
            clause(x.not(), y.not(), together);
            clause(x.not(), y, together.not());
            clause(x, y.not(), together.not());
        }
        return together;
    }

    @Override
    Literal holds(Comparison comparison) {
        Literal holds = model.newBoolVar("");
        enforce(comparison, holds, true);
        enforce(comparison, holds.not(), false);
        return holds;
    }

    @Override
    Literal any(List<Literal> parts) {
        Literal any = model.newBoolVar("");
        parts.forEach(part -> clause(part.not(), any));
        requireAny(Stream.concat(parts.stream(), Stream.of(any.not())).toList());
        return any;
    }

    @Override
    Literal not(Literal part) {
        return part.not();
    }

    /** Where the condition holds, each partner of one item needs a partner of the other that gives this outcome. */
    private void enforce(Comparison comparison, Literal condition, boolean outcome) {
        List<Literal> a = partners(comparison.a(), comparison.category());
        List<Literal> b = partners(comparison.b(), comparison.category());
        for (int i = 0; i < size; i++) {
            if (comparison.a().equals(comparison.b())) {
                if (comparison.allows(i, i) != outcome) {
                    clause(condition.not(), a.get(i).not());
                }
                continue;
            }
            List<Literal> forward =
                    new ArrayList<>(List.of(condition.not(), a.get(i).not()));
            List<Literal> backward =
                    new ArrayList<>(List.of(condition.not(), b.get(i).not()));
            for (int j = 0; j < size; j++) {
                forward.add(comparison.allows(i, j) == outcome ? b.get(j) : no);
                backward.add(comparison.allows(j, i) == outcome ? a.get(j) : no);
            }
            requireAny(forward);
            requireAny(backward);
        }
    }

    private List<Literal> partners(Item item, int category) {
        return partners.computeIfAbsent(
                number(item) * puzzle.categories().size() + category,
                unseen -> puzzle.itemsOf(category).stream()
                        .map(other -> together(item, other))
                        .toList());
    }

    private void clause(Literal... parts) {
        requireAny(Arrays.asList(parts));
    }

    private Solution read(Predicate<Literal> isTrue) {
        return solution(item -> {
            int row = 0;
            while (!isTrue.test(inRow[item][row])) {
                row++;
            }
            return row;
        });
    }

    private static CpSolver solver(SatParameters settings) {
        CpSolver solver = new CpSolver();
        solver.getParameters().mergeFrom(settings);
        return solver;
    }
}
