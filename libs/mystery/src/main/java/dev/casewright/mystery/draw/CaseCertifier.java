package dev.casewright.mystery.draw;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Certifier;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.budget.GaveUpException;
import dev.casewright.logic.generate.Fairness;
import dev.casewright.logic.generate.PuzzleSpec;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Works a draft out again from its clues, and holds all that it says of itself to the result. */
public final class CaseCertifier implements Certifier {
    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public Optional<String> objection(PuzzleRecord draft) {
        try {
            return examine(draft);
        } catch (BadInputException e) {
            // The reason may quote a row of the answer, so only the place is passed on.
            return Optional.of("the draft can't be read at " + e.place());
        } catch (GaveUpException e) {
            return Optional.of("the draft could not be proved fair in the time allowed");
        }
    }

    private static Optional<String> examine(PuzzleRecord draft) {
        CaseOptions options = CaseOptions.read(new Field("options", draft.options()));
        CaseRecord record = CaseRecord.of(draft);
        Puzzle puzzle = record.puzzle();
        PuzzleSpec spec = options.spec();
        if (puzzle.culprit() == null) {
            return Optional.of("the puzzle has no culprit item");
        }
        if (puzzle.size() != spec.size() || puzzle.categories().size() != spec.categories()) {
            return Optional.of("the puzzle is not of the size that was asked for");
        }
        Layout layout = spec.story() ? record.layout() : null;
        return Fairness.objection(puzzle, spec, Budget.standard())
                .or(() -> layout == null ? Optional.empty() : toLayout(layout, puzzle, options))
                .or(() -> toAnswer(draft, record, spec.grade()))
                .or(() -> layout == null
                        ? Optional.empty()
                        : Stage.objection(puzzle, record.solution(), spec.grade(), Stage.allOf(layout)))
                .or(() -> unless(draft.id().equals(LogicDigest.of(puzzle)), "the id is not the digest of the puzzle"))
                .or(() ->
                        toTraits(draft, new Traits(puzzle, record.solution(), layout, spec.liar(), Budget.standard())));
    }

    private static Optional<String> toTraits(PuzzleRecord draft, Traits traits) {
        return unless(
                draft.tags().equals(CaseVocabulary.TAGGER.tags(traits))
                        && draft.stats().equals(CaseVocabulary.TAGGER.stats(traits)),
                "the tags or stats are not the puzzle's");
    }

    /** The solution must be known to be unique, so that any that satisfies every clue is the one. */
    static Optional<String> toAnswer(PuzzleRecord draft, CaseRecord record, Grade grade) {
        return unless(hasItsOwnAnswer(draft, record, grade), "the recorded answer is not the puzzle's");
    }

    private static boolean hasItsOwnAnswer(PuzzleRecord draft, CaseRecord record, Grade grade) {
        Puzzle puzzle = record.puzzle();
        Solution solution = record.solution();
        List<Item> row = CaseRecord.culpritRow(puzzle, solution);
        return puzzle.clues().stream().allMatch(clue -> solution.satisfies(puzzle, clue))
                && record.grade() == grade
                && draft.answer().path("culprit").asText().equals(puzzle.nameOf(row.get(CaseRecord.SUSPECTS)))
                // Narration puts the motive into words of its own.
                && (draft.story() != null
                        || draft.answer().path("motive").asText().equals(puzzle.nameOf(row.get(CaseRecord.SECRETS))));
    }

    private static Optional<String> toLayout(Layout layout, Puzzle puzzle, CaseOptions options) {
        List<Layout.Entry> files = layout.files();
        if (layout.witnesses() != options.witnesses()
                || files.size() != Objects.requireNonNullElse(options.files(), files.size())) {
            return Optional.of("the layout has not the number of files or witnesses that was asked for");
        }
        if (Stage.allOf(layout).size() != options.stages()) {
            return Optional.of("the files are not numbered in order, with one for each stage at the end");
        }
        if (options.staged() != LayoutCheck.hasValences(puzzle)) {
            return Optional.of("secrets have a valence in a staged case, and only there");
        }
        return LayoutCheck.objection(layout, puzzle, options.spec().liar())
                .or(() -> unless(
                        layout.echoed().isEmpty() != options.echoes(), "the echoes are not those that were asked for"));
    }

    private static Optional<String> unless(boolean sound, String objection) {
        return sound ? Optional.empty() : Optional.of(objection);
    }
}
