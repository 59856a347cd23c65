package dev.casewright.wordplay.puzzle;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Certifier;
import dev.casewright.wordplay.words.Lexicon;
import java.util.Optional;
import java.util.stream.Stream;

/** Generates a draft's plays again, and holds each member to what they give. No objection says anything of the answer. */
public final class WordplayCertifier implements Certifier {
    @Override
    public String kind() {
        return WordplayRecord.KIND;
    }

    @Override
    public Optional<String> objection(PuzzleRecord draft) {
        try {
            Audit audit = Audit.of(draft);
            return toOptions(audit.traits()).or(() -> toClaims(draft, audit.rebuilt()));
        } catch (BadInputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public Optional<String> lack(PuzzleRecord draft) {
        try {
            Lexicon lexicon = WordplayOptions.lexiconOf(Field.root(draft.options()));
            // Each graph is loaded when it is first asked for.
            lexicon.all();
            lexicon.common();
            lexicon.commonPlusTwos();
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private static Optional<String> toOptions(Traits traits) {
        WordplayOptions options = traits.options();
        if (!options.examines(traits.position())) {
            return Optional.of("the bag holds fewer than seven tiles");
        }
        return options.grade() == null || options.grade() == Grade.of(traits)
                ? Optional.empty()
                : Optional.of("it is not of the grade that was asked for");
    }

    private static Optional<String> toClaims(PuzzleRecord draft, PuzzleRecord rebuilt) {
        if (!draft.own().containsKey(Source.GCG)) {
            return Optional.of("gcg: missing");
        }
        return unless(Parts.same(draft.answer(), rebuilt.answer()), "answer")
                .or(() -> unless(draft.id().equals(rebuilt.id()), "id"))
                .or(() -> unless(draft.tags().equals(rebuilt.tags()), "tags"))
                .or(() -> unless(Parts.same(draft.stats(), rebuilt.stats()), "stats"))
                .or(() -> Stream.concat(rebuilt.own().keySet().stream(), Stream.of(Source.GAME_LEXICON))
                        .flatMap(name -> unless(Parts.same(draft.member(name), rebuilt.member(name)), name).stream())
                        .findFirst());
    }

    private static Optional<String> unless(boolean agrees, String member) {
        return agrees ? Optional.empty() : Optional.of(member + ": is not what the game and its position give");
    }
}
