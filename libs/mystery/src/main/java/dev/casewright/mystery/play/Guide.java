package dev.casewright.mystery.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.RefusedException;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.search.Solver;
import dev.casewright.mystery.board.CaseBoard;
import dev.casewright.mystery.board.Findings;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.OpenClues;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The rules of a guided game: only claims that the open clues force are taken, and they open further files. How many
 * are open is kept on the board, so that undo closes a file together with all that came of it.
 */
final class Guide {
    private static final String KEY = "guide";
    private static final String OPEN_FILES = "openFiles";
    private static final int CLAIMS_PER_FILE = 2;

    private final Puzzle puzzle;
    private final List<Layout.Entry> files;
    private final int openAtFirst;

    Guide(Puzzle puzzle, Layout layout) {
        this.puzzle = puzzle;
        files = layout.files();
        openAtFirst = enoughToGoOn(1, List.of());
    }

    List<Layout.Entry> withheld(Board board) {
        return files.subList(openFiles(board), files.size());
    }

    /** The edit, with any files that it opens. The refusal is the same for a false claim and for one that is merely early. */
    Edit admit(CaseBoard board, Edit edit) {
        int open = openFiles(board.board());
        Puzzle known = cluesOf(open);
        Set<Mark> proved = new HashSet<>(board.findings().claims());
        Findings findings = board.after(edit).findings();
        for (Mark claim : findings.claims()) {
            if (!proved.contains(claim) && !Solver.forces(known, claim, Budget.standard())) {
                throw new RefusedException(
                        "not-proved",
                        "The open files don't prove that claim between " + puzzle.referenceTo(claim.a()) + " and "
                                + puzzle.referenceTo(claim.b()) + ".");
            }
        }
        // With the culprit's row in hand, the evidence could be in any file.
        boolean hasRow =
                findings.joinedTo(Objects.requireNonNull(puzzle.culprit())).size()
                        == puzzle.categories().size();
        int earned = hasRow
                ? files.size()
                : Math.min(files.size(), openAtFirst + findings.claims().size() / CLAIMS_PER_FILE);
        int next = enoughToGoOn(Math.max(open, earned), findings.claims());
        return next == open ? edit : edit.then(board.put(KEY, Json.object().put(OPEN_FILES, next)));
    }

    private int openFiles(Board board) {
        ObjectNode entry = board.entries().get(KEY);
        return entry == null ? openAtFirst : entry.path(OPEN_FILES).asInt();
    }

    /** At least so many files, and as many more as it takes for something new to follow. */
    private int enoughToGoOn(int least, List<Mark> claims) {
        int open = least;
        while (open < files.size()
                && Prover.look(cluesOf(open), claims, Budget.standard()).next() == null) {
            open++;
        }
        return open;
    }

    private Puzzle cluesOf(int open) {
        return OpenClues.without(
                puzzle,
                files.stream().skip(open).flatMap(file -> file.clues().stream()).toList());
    }
}
