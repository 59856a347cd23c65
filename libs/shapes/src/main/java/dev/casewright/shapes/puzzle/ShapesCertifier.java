package dev.casewright.shapes.puzzle;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Certifier;
import dev.casewright.shapes.rule.NamedRule;
import java.util.List;
import java.util.Optional;

/** Works a draft out again from its examples and its catalogue. No objection names a rule. */
public final class ShapesCertifier implements Certifier {
    @Override
    public String kind() {
        return ShapesRecord.KIND;
    }

    @Override
    public Optional<String> objection(PuzzleRecord draft) {
        try {
            Traits traits = Traits.of(ShapesRecord.of(draft));
            ShapesOptions options = ShapesOptions.read(new Field("options", draft.options()));
            return toAnswer(draft, traits).or(() -> toExamples(traits)).or(() -> toClaims(draft, options, traits));
        } catch (BadInputException e) {
            // The reason may quote a rule, so only the place is passed on.
            return Optional.of(e.place() + " can't be read");
        }
    }

    /** What even an author's puzzle must meet: one rule fits, and the record says which. */
    static Optional<String> toAnswer(PuzzleRecord record, Traits traits) {
        List<NamedRule> fitting = traits.evidence().fitting();
        if (fitting.size() != 1) {
            return Optional.of((fitting.isEmpty() ? "no rule" : "more than one rule") + " fits the examples");
        }
        if (!fitting.get(0).id().equals(traits.puzzle().rule().id())) {
            return Optional.of("the recorded rule is not the one that fits the examples");
        }
        return traits.puzzle().answerJson().properties().stream()
                .filter(part -> !part.getKey().equals("rule") && record.answer().has(part.getKey()))
                .filter(part -> !part.getValue().equals(record.answer().get(part.getKey())))
                .map(part -> "answer." + part.getKey() + " is not what the examples give")
                .findFirst();
    }

    private static Optional<String> toExamples(Traits traits) {
        if (traits.positives().isEmpty() || traits.negatives().isEmpty()) {
            return Optional.of("it needs an example that fits and one that doesn't");
        }
        if (!traits.evidence().redundant().isEmpty()) {
            return Optional.of("an example could be left out");
        }
        return unless(
                ShapesRecord.showsBothSorts(traits.puzzle().rule(), traits.positives()),
                "the examples that fit are too much alike");
    }

    private static Optional<String> toClaims(PuzzleRecord draft, ShapesOptions options, Traits traits) {
        ShapesRecord puzzle = traits.puzzle();
        return unless(
                        options.grade() == null || options.grade() == puzzle.grade(),
                        "it is not of the grade that was asked for")
                .or(() -> unless(
                        options.rule() == null
                                || options.rule().equals(puzzle.rule().id()),
                        "it is not of the rule that was asked for"))
                .or(() -> unless(draft.answer().equals(puzzle.answerJson()), "its answer is not whole"))
                .or(() -> unless(draft.id().equals(Digests.id(puzzle)), "its id is not that of its logic"))
                .or(() -> unless(
                        draft.tags().equals(ShapesVocabulary.TAGGER.tags(traits))
                                && draft.stats().equals(ShapesVocabulary.TAGGER.stats(traits)),
                        "its tags or stats are not what the examples give"));
    }

    private static Optional<String> unless(boolean holds, String objection) {
        return holds ? Optional.empty() : Optional.of(objection);
    }
}
